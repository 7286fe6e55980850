"""The types in which the game, the sound side and the pages talk to each other."""
