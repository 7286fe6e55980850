# Teaching words on the page. `outcomes` go by the keys of voice/party/teaching.py and voice/language/taught.py.
teach:
  title: Lær meg ordene deres
  command: Når dere mener
  phrase: sier dere
  placeholder: for eksempel bånn i bøtta
  add: Lær det
  ignored: 'Nettopp ignorert:'
  taught: Deres egne ord
  none: Ingen ennå. Det dere lærer meg, virker med en gang og neste kveld også.
  try: Prøv høyt
  forget: Glem
  groups: {commands: Kommandoer, cards: Kort}
  outcomes:
    added: Nå forstår jeg «{phrase}». Prøv å si det.
    forgotten: «{phrase}» er glemt.
    trying: Si «{phrase}» nå …
    heard: Jeg hørte «{phrase}»!
    unheard: Jeg hørte ikke «{phrase}». Prøv nærmere maskinen, eller velg et lengre uttrykk.
    deaf: Jeg kan ikke høre «{phrase}» nå. {other}
    known: «{phrase}» forstår jeg allerede.
    collides: '«{phrase}» betyr allerede noe annet: {other}.'
    name: «{phrase}» er navnet på en spiller.
    common: «{phrase}» er for vanlig i prat. Velg et lengre uttrykk.
    short: Skriv minst {limit} bokstaver.
    long: Skriv høyst {limit} ord.
    unsaved: 'Fikk ikke lagret ordene: {other}'
  deaf:
    model_missing: Talemodellen mangler eller kan ikke lastes. Kjør «hagefyr doctor».
    switched_off: Mikrofonen er slått av. Slå den på, og prøv igjen.
  others: {number: et tall, guess: et helt trekk, command: en annen kommando}
