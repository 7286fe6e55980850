"""The ears: a microphone or a recording, joined to a recognizer."""
