"""What outlives a run: saved games and settings."""
