# Teaching words on the page. `outcomes` go by the keys of voice/party/teaching.py and voice/language/taught.py.
teach:
  title: Lær meg orda dykkar
  command: Når de meiner
  phrase: seier de
  placeholder: til dømes botnen i vêret
  add: Lær det
  ignored: 'Nettopp ignorert:'
  taught: Dykkar eigne ord
  none: Ingen enno. Det de lærer meg, verkar med ein gong og neste kveld òg.
  try: Prøv høgt
  forget: Gløym
  groups: {commands: Kommandoar, cards: Kort}
  outcomes:
    added: No skjønar eg «{phrase}». Prøv å seie det.
    forgotten: «{phrase}» er gløymt.
    trying: Sei «{phrase}» no …
    heard: Eg høyrde «{phrase}»!
    unheard: Eg høyrde ikkje «{phrase}». Prøv nærare maskina, eller vel eit lengre uttrykk.
    deaf: Eg kan ikkje høyre «{phrase}» no. {other}
    known: «{phrase}» skjønar eg allereie.
    collides: '«{phrase}» tyder allereie noko anna: {other}.'
    name: «{phrase}» er namnet på ein spelar.
    common: «{phrase}» er for vanleg i prat. Vel eit lengre uttrykk.
    short: Skriv minst {limit} bokstavar.
    long: Skriv høgst {limit} ord.
    unsaved: 'Fekk ikkje lagra orda: {other}'
  deaf:
    model_missing: Talemodellen manglar eller kan ikkje lastast. Køyr «hagefyr doctor».
    switched_off: Mikrofonen er slått av. Slå han på, og prøv igjen.
  others: {number: eit tal, guess: eit heilt trekk, command: ein annan kommando}
