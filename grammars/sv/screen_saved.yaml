# The page of saved games.
saved:
  others: Andra sparade spel
  all: Sparade spel ({number})
  finished: Avslutat
  in_use: Pågår i ett annat Hagefyr
  reopen: Öppna igen
  reopen_title: Rätta det senaste spelet?
  discard: Släng
  discard_yes: Ja, släng
