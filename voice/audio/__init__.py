"""Microphone, recordings, speaker and echo cancelling."""
