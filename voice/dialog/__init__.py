"""What may be said now, and what an intent does to the game."""
