# Teaching words on the page. `outcomes` go by the keys of voice/party/teaching.py and voice/language/taught.py.
teach:
  title: Lär mig era ord
  command: När ni menar
  phrase: säger ni
  placeholder: till exempel torrt i botten
  add: Lär in
  ignored: 'Nyss ignorerat:'
  taught: Era egna ord
  none: Inga än. Det ni lär mig fungerar direkt, och nästa kväll också.
  try: Prova högt
  forget: Glöm
  groups: {commands: Kommandon, cards: Kort}
  outcomes:
    added: Nu förstår jag ”{phrase}”. Prova att säga det.
    forgotten: ”{phrase}” är glömt.
    trying: Säg ”{phrase}” nu …
    heard: Jag hörde ”{phrase}”!
    unheard: Jag hörde inte ”{phrase}”. Prova närmare datorn, eller välj ett längre uttryck.
    deaf: Jag kan inte höra ”{phrase}” nu. {other}
    known: ”{phrase}” förstår jag redan.
    collides: '”{phrase}” betyder redan något annat: {other}.'
    name: ”{phrase}” är namnet på en spelare.
    common: ”{phrase}” är för vanligt i prat. Välj ett längre uttryck.
    short: Skriv minst {limit} bokstäver.
    long: Skriv högst {limit} ord.
    unsaved: 'Orden gick inte att spara: {other}'
  deaf:
    model_missing: Talmodellen saknas eller går inte att läsa in. Kör ”hagefyr doctor”.
    switched_off: Mikrofonen är avstängd. Slå på den och försök igen.
  others: {number: ett tal, guess: ett helt drag, command: ett annat kommando}
