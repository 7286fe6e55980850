"""Keeps the laptop's own voice from being obeyed."""
