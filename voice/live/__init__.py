"""Runs a recognizer during play, on a microphone or on a sound file."""
