"""`--record`: keeps an evening so that it can be played again."""
