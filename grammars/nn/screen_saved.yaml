# The page of saved games.
saved:
  others: Andre lagra spel
  all: Lagra spel ({number})
  finished: Ferdig
  in_use: I gang i eit anna Hagefyr
  reopen: Opne att
  reopen_title: Rette det siste spelet?
  discard: Forkast
  discard_yes: Ja, forkast
