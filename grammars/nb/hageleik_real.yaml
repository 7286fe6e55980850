# Hageleik with real cards, in bokmål: the table tells what came of a guess.
rules:
  missed: "[det var] (feil | bom) | {name} (bommet | bomma | feil | tok feil | hadde feil)"
  matched: "[det var] likt | {name} (hadde | fikk) likt"
  size: "[[tell] til] {number} [kort]"

intents:
  right: "[det var] (riktig | rett) | {name} (hadde | gjettet) (riktig | rett)"
  wrong: <missed> <size>
  wrong_alone: <missed>
  must_drink: "{name} må drikke"
  equal: <matched> <size>
  equal_alone: <matched>
  pile_size: <size>
  other_size: <no> <size>
  drinks: "<no> det var {name} som (bommet | tok feil)"
  turn_is: "[det er] {name} sin tur"
  guess_aloud: <way> på <card>
  weed: hageluking
  last_card: (spillet | leken) er (slutt | ferdig) | [det var] siste kort

hints:
  right: riktig
  wrong: feil åtte
  equal: likt åtte
  pile_size: åtte kort
  turn_is: "{other} sin tur"
  weed: hageluking
  last_card: spillet er slutt
