"""Vosk in the place of our own recognizer. It hears whole utterances, so it needs a pause round each command."""
