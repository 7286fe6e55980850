# When a game is over.
intents:
  rematch: omkamp
  play_again: en runde til
  recap: oppsummer spillet

hints:
  rematch: omkamp
