# When a game is over.
intents:
  rematch: revansch
  play_again: en runda till
  recap: sammanfatta spelet

hints:
  rematch: revansch
