# Hageleik with real cards, in Swedish: the table tells what came of a guess.
rules:
  missed: "[det var] (fel | bom) | {name} (bommade | missade | fel | hade fel | gissade fel)"
  matched: "[det var] lika | {name} (hade | fick) lika"
  size: "[[räkna] till] {number} [kort]"

intents:
  right: "[det var] rätt | {name} (hade | gissade) rätt"
  wrong: <missed> <size>
  wrong_alone: <missed>
  must_drink: "{name} måste dricka"
  equal: <matched> <size>
  equal_alone: <matched>
  pile_size: <size>
  other_size: <no> <size>
  drinks: "<no> det var {name} som (missade | hade fel)"
  turn_is: "{name} står på tur"
  guess_aloud: <way> på <card>
  weed: hageluking
  last_card: spelet är (slut | klart) | [det var] sista kortet

hints:
  right: rätt
  wrong: fel åtta
  equal: lika åtta
  pile_size: åtta kort
  turn_is: "{other} står på tur"
  weed: hageluking
  last_card: spelet är slut
