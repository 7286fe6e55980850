"""Whisper's part: the encoder that a bundle may tune, and any checkpoint as a rescorer."""
