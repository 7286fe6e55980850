"""Hageleik's rules: a game and a move give a new game and what happened. No I/O, clock or words."""
