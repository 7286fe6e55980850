# When a game is over.
intents:
  rematch: omkamp
  play_again: ein runde til
  recap: oppsummer spelet

hints:
  rematch: omkamp
