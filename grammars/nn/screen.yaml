# What the pages show, in nynorsk. Words in braces are filled in.
language: Nynorsk
and: og
ok: OK
close: Lukk
cancel: Avbryt
suits:
  S: spar
  H: hjarter
  D: ruter
  C: kløver
ranks:
  A: ess
  J: knekt
  Q: dame
  K: konge
directions:
  up: Opp
  same: Likt
  down: Ned
games:
  hageleik:
    name: Hageleik
    short: Hageleik
    about: Maskina deler ut
  hageleik_real:
    name: Hageleik med eigne kort
    short: Hageleik
    about: Våre eigne kort
  count:
    name: Teljing
    short: Teljing
    about: Berre drikkerundar, utan turar
  real:
    name: Gabong med eigne kort
    short: Gabong
    about: Våre eigne kort
  dealt:
    name: Gabong på mobilen
    short: Gabong
    about: Maskina deler ut
setup:
  title: Kva spelar vi i kveld?
  players: Spelarar
  seat_order: slik de sit, med klokka
  add_name: Skriv eit namn og trykk Enter
  add: Legg til
  clear: Tøm lista
  name: Spelar {n}
  sound: Uttale (valfri)
  listen: Høyr namnet
  earlier: Flytt opp
  later: Flytt ned
  remove: Fjern
  rules: Husreglar
  intro: Forklar spelet først (20 sekund)
  warm_up: Varm opp stemmene først (under eitt minutt)
  warm_up_now: Varm opp no
  microphone: Mikrofonsjekk
  microphone_check: Sei noko frå plassen din. Målaren ved fyret skal slå ut.
  start: Start spelet
  at_least: Det trengst minst tre. Namna blir hugsa til neste gong.
  at_least_dealt: 'Det trengst minst tre. Dataspelarar kan fylle plassane: sjå husreglane.'
  name_taken: '{name} står alt på lista. Legg til ein forbokstav.'
rules:
  decks: Kortstokkar
  ambiguous_pile: Når fleire bunkar passar
  likt: Drikkerundane etter rett likt
  advance_call: Førehandsmelding
  gris: Gris
  sips: Slurkar for melding og gris
  max_count: Lengste teljing
  max_chain: Kor mange gonger ein runde går vidare
  scoring: Kven vinn
  rounds: Rundar
  halve_on_hundred: Halver summen på heile hundre
  table_ace: Ess på bordet tel som
  gabong_min_cards: Færrast kort i ein Gabong
  false_gabong: Straffekort for falsk Gabong
  cheating: Lov å jukse
  eight_stops_two: Åttar stoppar toar
  computers: Dataspelarar
values:
  'on': Ja
  'off': Nei
  none: Inga grense
  auto: Automatisk
  biggest: Ta den største
  smallest: Ta den minste
  ask: Spør
  together: Samtidig
  in_turn: Etter tur
  book: Flest poeng
  lowest: Færrast poeng
  1or14: 1 eller 14
resume:
  title: Halde fram der de slapp?
  'yes': Hald fram
  'no': Nytt spel
  saved: Hald fram med lagra spel
  discard: Forkast spelet
warm_up:
  title: Oppvarming
  shout: 'Rop etter tur, frå plassen din:'
  why: Hagefyr lærer korleis akkurat de snakkar. Ingen lyd blir lagra.
  waiting: Vent litt, eg gjer meg klar til å lytte …
  skip: Avslutt oppvarminga
goodbye:
  title: Takk for i kveld!
  text: Du kan lukke vindauget.
voice:
  listening: Lyttar
  awake: Ja? Eg lyttar
  'off': Mikrofonen er av
  hold: Hald V og snakk
  starting: Vaknar …
  deaf: Lyttar ikkje
  heard: Høyrde
  ignored: Noko anna blei ignorert
  say: De kan seie
  only_ignored: Noko blei ignorert
controls:
  menu: Meny
  volume: Lydstyrke
  mute: Slå av mikrofonen
  unmute: Slå på mikrofonen
  hold: Hald og snakk
  commands: Kommandoar
  type: Eller skriv det du ville sagt
  settings: Innstillingar
  push_to_talk: Lytt berre når V er halden inne
  less_talk: Mindre prat
  tick: Tikk for kvart tal
  fullscreen: Fullskjerm
  language: Språk
  forget: Gløym stemmene våre
  forget_sure: Gløyme alt som er lært om stemmene?
  to_setup: Til oppsettet (spelet er lagra)
  shut_down: Slå av Hagefyr
  shut_down_sure: Slå av Hagefyr?
keys:
  title: Fleire tastar
  space: Mellomrom
  volume: Lydstyrke
  type: Skriv ein kommando
  pile: Rad, så kolonne
  direction: Opp, ned, likt
  peek: 'Hald: korta til den som har tur'
  peek_seat: 'Hald: korta på den plassen'
  phones: QR-kode og mobilar
faults:
  needs_click: Klikk ein stad på sida for å slå på lyden.
  microphone_refused: Nettlesaren får ikkje bruke mikrofonen. Gi løyve i adresselinja, eller spel med tastane.
  retry: Prøv igjen
commands:
  'yes': Ja
  'no': Nei
  empty: Tomt glas
  count_next: Neste tal
  count_done: Ferdig telt
  sit_out: Står over
  drinks: Ein annan drikk
  start_round: Ny drikkerunde
  right: Rett
  wrong_alone: Bom
  equal_alone: Likt
  other_size: Endre talet på kort
  turn_is: Ein annan sin tur
  weed: Hageluking
  last_card: Leiken er slutt
  advance: Førehandsmelding
  gris: Gris på …
  gabong: Gabong!
  out: Nokon er ute
  touch: Ta opp korta
  draw: Trekk
  pass: Pass
  challenge: Juks!
  penalty: Straffekort til …
  next_round: Neste runde
  standings: Les opp stillinga
  correct: Rett ei hand
  correct_out: Rett kven som gjekk ut
  set_total: Rett ein sum
  add_computer: Ny dataspelar
  skip_step: Hopp over ordet
  undo: Angre
  redo: Det var rett likevel
  repeat: Gjenta
  whose_turn: Kven sin tur?
  pause: Pause
  unpause: Hald fram
  leave: Nokon tek pause
  back: Nokon er tilbake
  join: Ny spelar
  swap_seats: Byt plass
  set_rule: Husreglar
  previous_game: Tilbake til førre spel
  rename: Rett eit namn
  remove: Fjern ein spelar
  help: Hjelp
  lesson: Forklar spelet
  rule_help: Spør om noko
  false_gabong: Falsk Gabong
  recap: Oppsummer spelet
  rematch: Omkamp
  new_game: Nytt spel
  switch_game: Byt spel
  quit: Avslutt
  other_player: Nei, ein annan
  reopen_game: Opne det siste ferdige spelet
topics:
  rules: Kva er reglane?
  empty: Når er glaset tomt?
  refill: Når kan vi fylle på?
  amount: Kor mykje skal vi fylle?
  glass: Kva slags glas?
  drink: Kva kan vi drikke?
  equal: Om korta er like
  twins: Om fleire bunkar er like
  ace: Kva er ess verdt?
  leaving: Om nokon går
  dispute: Om vi er ueinige
  decks: Kor mange kortstokkar?
  players: Kor mange kan spele?
  counting: Korleis tel vi?
  likt: Kva er likt?
  hageluking: Kva er hageluking?
  advance: Kva er førehandsmelding?
  gris: Kva er gris?
  hagefyr: Kven er Hagefyr?
table:
  turn: '{name} sin tur'
  paused: Pause
  over: Spelet er slutt
  pause_how: Sei «hald fram» når de er klare
  too_few: De må vere minst tre
  in_deck: kort att
  away: tek pause
  newcomer: Kva heiter den nye spelaren?
  swap_with: Kven byter {name} plass med?
  after_whom: Kven sit {name} etter?
  new_name: Kva skal {name} heite?
  offline: 'Mista kontakten med Hagefyr. Spelet er lagra: start Hagefyr igjen for å halde fram.'
  joining: ventar på plass
hageleik:
  which_pile: på kva for ein bunke?
  dealer_chooses: Dealer vel
  chooses: '{name} vel'
  choose_likt: to som drikk
  choose_sips: kven som får slurkane
  called: har meldt {direction}
  waits: drikk etterpå
  sips: Slurkar til {name}
  hageluking: Hageluking!
  hageluking_number: Nedste rad blir ny kortstokk ({number} av 3)
  last_row: Berre éi rad att
  lukingar: Luka {n} av 3
  thanks: Hagen er luka!
real:
  guesses: gjettar
  how: Feil person? Klikk på rett namn.
  picks_two: vel to som drikk
  picks_one: deler ut slurkar
  how_many: Kor mange kort?
  was_wrong: '{name} bomma'
  was_same: '{name} hadde likt'
count:
  drinks: '{names} drikk'
  of: av {to}
  says: seier
  starts: byrjar
  target: tel hit
  photo_finish: Målfoto!
  late: '{name} var {seconds} s for sein'
  stands: Stemmer det?
  who: Kven skal drikke?
  next_round: Klar til å telje
  how: Sei «{name} drikk til åtte», eller klikk på eit namn.
  to: '{name} drikk til …'
  up_to: Tel til {to}
gabong:
  round: Runde {round}
  round_of: Runde {round} av {rounds}
  round_short: R{round}
  total: Sum
  now: 'No'
  out: ute
  points: '{n} p'
  dealer: givar
  deals: '{name} gir, {starter} byrjar'
  scoring_book: Flest poeng vinn
  scoring_lowest: Færrast poeng vinn
  legend: Klikk på eit tal for å rette det.
  legend_book: 'I parentes: poeng att på handa. Klikk på eit tal for å rette det.'
  chart: Poeng runde for runde
  hand_of: Kva har {name}?
  give_cards: Sei korta, eller klikk på dei
  give_points: eller gi summen i poeng
  take_back: Fjern siste
  count_cards: Tel opp
  correct_hand: Poeng på handa til {name} i runde {round}
  correct_score: Poenga som {name} fekk i runde {round}
  who_out: Kven gjekk ut i runde {round}?
  how_out: Korleis gjekk {name} ut?
  way_plain: Med siste kort
  way_gabong: Med Gabong
  halved: Summen blei halvert.
  correct_total: Ny sum for {name}
  went_out: '{name} gjekk ut'
  gabong_by: '{name} fekk Gabong!'
  nobody_out: Ingen gjekk ut
  wins: '{names} vinn!'
  closing: Siste kort!
  played: '{name} la {cards}'
  cheat: Teken i juks!
  effects: {'2': Neste trekkjer to, '3': Hoppar over éin, '8': Vel farge, K: Snur retninga}
  other_cards: Alle andre
  caught: '{by} tok {of} i juks'
  not_caught: '{by} tok feil: {of} juksa ikkje'
  clockwise: med klokka
  anticlockwise: mot klokka
  owed_or_eight: Trekk {n}, eller legg toar eller åttar
  joining: 'Med i neste runde: {names}'
  owed: Trekk {n} eller legg toar
  run: '{n} like på rad'
  look_away: Berre {name} ser no!
  set_by_hand: Summen er sett for hand.
hand:
  dealt: Korta dine ligg klare.
  wait_for_dealer: Tek du opp korta før {name}, får du straffekort.
  sum: Sum {sum} · {points} poeng på handa
  play: Legg på
  pick_suit: 'Kan leggjast på alle fargar. Vel ny:'
  hide: Gøym eit kort
  pick_hidden: Trykk på kortet som skal ligge under
  under: under
  draw_owed: Trekk {n}
  new: nytt
phones:
  ask: Mobilar
  are_open: Ope
  close: Steng for mobilar
  button: Ope for mobilar
  title: Spel på mobilen
  scan: Skann koden med ein mobil på same Wi-Fi.
  peek: 'Utan mobil: hald inne talet ved namnet ditt.'
  open: Hagefyr er open for det lokale nettet så lenge dette spelet varer.
  no_network: Maskina er ikkje på noko nett. Kople henne til Wi-Fi eller eit delt mobilnett; internett trengst ikkje.
  try_wifi: Kjem ingen mobil inn? Bruk same Wi-Fi som maskina. Gjestenett sperrar ofte; eit delt mobilnett verkar.
  try_firewall: Slepp Python (port {port}) gjennom brannmuren på maskina.
  try_vpn: Slå av VPN, både på maskina og på mobilen.
  other_address: Verkar ikkje? Prøv ei anna adresse
  none: utan mobil
  connected: tilkopla
  asleep: søv
  free: Frigjer plassen
phone:
  away: Du tek pause
  counted: '{counted} av {to}'
  empty: Tomt glas!
  pick_likt: Vel to som drikk
  pick_sips: Kven får slurkane?
  pick_another: Vel ein til
  ahead: Hopp fram til {number}
  my_turn: Det er min tur
  who: Kven er du?
  taken: Er plassen din teken? Verten kan frigjere han på maskina.
  scan: Skann QR-koden på skjermen for å bli med
  your_turn: Din tur!
  not_in_round: Du er ikkje med i denne runden
  joining: Du ventar på plass
  undo_hop: Angre hoppet
  other_size: '{size} kort. Rett opp'
