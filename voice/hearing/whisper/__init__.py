"""Runs Whisper: its encoder, tuned by a bundle, as the acoustic model, and any checkpoint as a rescorer."""
