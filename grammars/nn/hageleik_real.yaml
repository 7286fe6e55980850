# Hageleik with real cards, in nynorsk: the table tells what came of a guess.
rules:
  missed: "[det var] (bom | feil) | {name} (bomma | bom | tok feil | hadde feil)"
  matched: "[det var] likt | {name} (hadde | fekk) likt"
  size: "[[tel] til] {number} [kort]"

intents:
  right: "[det var] rett | {name} (hadde | gjetta) rett"
  wrong: <missed> <size>
  wrong_alone: <missed>
  must_drink: "{name} må drikke"
  equal: <matched> <size>
  equal_alone: <matched>
  pile_size: <size>
  other_size: <no> <size>
  drinks: "<no> det var {name} som bomma"
  turn_is: "[det er] {name} sin tur"
  guess_aloud: <way> på <card>
  weed: hageluking
  last_card: (spelet | leiken) er (slutt | ferdig) | [det var] siste kortet

hints:
  right: rett
  wrong: bom åtte
  equal: likt åtte
  pile_size: åtte kort
  turn_is: "{other} sin tur"
  weed: hageluking
  last_card: leiken er slutt
