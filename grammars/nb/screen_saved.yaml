# The page of saved games.
saved:
  others: Andre lagrede spill
  all: Lagrede spill ({number})
  finished: Ferdig
  in_use: I gang i et annet Hagefyr
  reopen: Åpne igjen
  reopen_title: Rette det siste spillet?
  discard: Forkast
  discard_yes: Ja, forkast
