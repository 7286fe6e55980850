# What the pages show, in bokmål. Words in braces are filled in.
language: Bokmål
and: og
ok: OK
close: Lukk
cancel: Avbryt
suits:
  S: spar
  H: hjerter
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
    about: Maskinen deler ut
  hageleik_real:
    name: Hageleik med egne kort
    short: Hageleik
    about: Våre egne kort
  count:
    name: Telling
    short: Telling
    about: Bare drikkerunder, uten turer
  real:
    name: Gabong med egne kort
    short: Gabong
    about: Våre egne kort
  dealt:
    name: Gabong på mobilen
    short: Gabong
    about: Maskinen deler ut
setup:
  title: Hva spiller vi i kveld?
  players: Spillere
  seat_order: slik dere sitter, med klokka
  add_name: Skriv et navn og trykk Enter
  add: Legg til
  clear: Tøm listen
  name: Spiller {n}
  sound: Uttale (valgfri)
  listen: Hør navnet
  earlier: Flytt opp
  later: Flytt ned
  remove: Fjern
  rules: Husregler
  intro: Forklar spillet først (20 sekunder)
  warm_up: Varm opp stemmene først (under ett minutt)
  warm_up_now: Varm opp nå
  microphone: Mikrofonsjekk
  microphone_check: Si noe fra plassen din. Måleren ved fyret skal slå ut.
  start: Start spillet
  at_least: Det trengs minst tre. Navnene huskes til neste gang.
  at_least_dealt: 'Det trengs minst tre. Dataspillere kan fylle plassene: se husreglene.'
  name_taken: '{name} står allerede på listen. Legg til en forbokstav.'
rules:
  decks: Kortstokker
  ambiguous_pile: Når flere bunker passer
  likt: Drikkerundene etter riktig likt
  advance_call: Forhåndsmelding
  gris: Gris
  sips: Slurker for melding og gris
  max_count: Lengste telling
  max_chain: Hvor mange ganger en runde går videre
  scoring: Hvem vinner
  rounds: Runder
  halve_on_hundred: Halver summen på hele hundre
  table_ace: Ess på bordet teller som
  gabong_min_cards: Færrest kort i en Gabong
  false_gabong: Straffekort for falsk Gabong
  cheating: Lov å jukse
  eight_stops_two: Åtter stopper toer
  computers: Dataspillere
values:
  'on': Ja
  'off': Nei
  none: Ingen grense
  auto: Automatisk
  biggest: Ta den største
  smallest: Ta den minste
  ask: Spør
  together: Samtidig
  in_turn: Etter tur
  book: Flest poeng
  lowest: Færrest poeng
  1or14: 1 eller 14
resume:
  title: Fortsette der dere slapp?
  'yes': Fortsett
  'no': Nytt spill
  saved: Fortsett lagret spill
  discard: Forkast spillet
warm_up:
  title: Oppvarming
  shout: 'Rop etter tur, fra plassen din:'
  why: Hagefyr lærer hvordan akkurat dere snakker. Ingen lyd blir lagret.
  waiting: Vent litt, jeg gjør meg klar til å lytte …
  skip: Avslutt oppvarmingen
goodbye:
  title: Takk for i kveld!
  text: Du kan lukke vinduet.
voice:
  listening: Lytter
  awake: Ja? Jeg lytter
  'off': Mikrofonen er av
  hold: Hold V og snakk
  starting: Våkner …
  deaf: Lytter ikke
  heard: Hørte
  ignored: Noe annet ble ignorert
  say: Dere kan si
  only_ignored: Noe ble ignorert
controls:
  menu: Meny
  volume: Lydstyrke
  mute: Slå av mikrofonen
  unmute: Slå på mikrofonen
  hold: Hold og snakk
  commands: Kommandoer
  type: Eller skriv det du ville sagt
  settings: Innstillinger
  push_to_talk: Lytt bare når V holdes inne
  less_talk: Mindre prat
  tick: Tikk for hvert tall
  fullscreen: Fullskjerm
  language: Språk
  forget: Glem stemmene våre
  forget_sure: Glemme alt som er lært om stemmene?
  to_setup: Til oppsettet (spillet er lagret)
  shut_down: Slå av Hagefyr
  shut_down_sure: Slå av Hagefyr?
keys:
  title: Flere taster
  space: Mellomrom
  volume: Lydstyrke
  type: Skriv en kommando
  pile: Rad, så kolonne
  direction: Opp, ned, likt
  peek: 'Hold: kortene til den som har tur'
  peek_seat: 'Hold: kortene på den plassen'
  phones: QR-kode og mobiler
faults:
  needs_click: Klikk et sted på siden for å slå på lyden.
  microphone_refused: Nettleseren får ikke bruke mikrofonen. Gi tillatelse i adresselinjen, eller spill med tastene.
  retry: Prøv igjen
commands:
  'yes': Ja
  'no': Nei
  empty: Tomt glass
  count_next: Neste tall
  count_done: Ferdig telt
  sit_out: Står over
  drinks: En annen drikker
  start_round: Ny drikkerunde
  right: Riktig
  wrong_alone: Feil
  equal_alone: Likt
  other_size: Endre antall kort
  turn_is: En annens tur
  weed: Hageluking
  last_card: Spillet er slutt
  advance: Forhåndsmelding
  gris: Gris på …
  gabong: Gabong!
  out: Noen er ute
  touch: Ta opp kortene
  draw: Trekk
  pass: Pass
  challenge: Juks!
  penalty: Straffekort til …
  next_round: Neste runde
  standings: Les opp stillingen
  correct: Rett en hånd
  correct_out: Rett hvem som gikk ut
  set_total: Rett en sum
  add_computer: Ny dataspiller
  skip_step: Hopp over ordet
  undo: Angre
  redo: Det var riktig likevel
  repeat: Gjenta
  whose_turn: Hvem sin tur?
  pause: Pause
  unpause: Fortsett
  leave: Noen tar pause
  back: Noen er tilbake
  join: Ny spiller
  swap_seats: Bytt plass
  set_rule: Husregler
  previous_game: Tilbake til forrige spill
  rename: Rett et navn
  remove: Fjern en spiller
  help: Hjelp
  lesson: Forklar spillet
  rule_help: Spør om noe
  false_gabong: Falsk Gabong
  recap: Oppsummer spillet
  rematch: Omkamp
  new_game: Nytt spill
  switch_game: Bytt spill
  quit: Avslutt
  other_player: Nei, en annen
  reopen_game: Åpne det siste ferdige spillet
topics:
  rules: Hva er reglene?
  empty: Når er glasset tomt?
  refill: Når kan vi fylle på?
  amount: Hvor mye skal vi fylle?
  glass: Hva slags glass?
  drink: Hva kan vi drikke?
  equal: Hvis kortene er like
  twins: Hvis flere bunker er like
  ace: Hva er ess verdt?
  leaving: Hvis noen går
  dispute: Hvis vi er uenige
  decks: Hvor mange kortstokker?
  players: Hvor mange kan spille?
  counting: Hvordan teller vi?
  likt: Hva er likt?
  hageluking: Hva er hageluking?
  advance: Hva er forhåndsmelding?
  gris: Hva er gris?
  hagefyr: Hvem er Hagefyr?
table:
  turn: '{name} sin tur'
  paused: Pause
  over: Spillet er slutt
  pause_how: Si «fortsett» når dere er klare
  too_few: Dere må være minst tre
  in_deck: kort igjen
  away: tar pause
  newcomer: Hva heter den nye spilleren?
  swap_with: Hvem bytter {name} plass med?
  after_whom: Hvem sitter {name} etter?
  new_name: Hva skal {name} hete?
  offline: 'Mistet kontakten med Hagefyr. Spillet er lagret: start Hagefyr igjen for å fortsette.'
  joining: venter på plass
hageleik:
  which_pile: på hvilken bunke?
  dealer_chooses: Dealer velger
  chooses: '{name} velger'
  choose_likt: to som drikker
  choose_sips: hvem som får slurkene
  called: har meldt {direction}
  waits: drikker etterpå
  sips: Slurker til {name}
  hageluking: Hageluking!
  hageluking_number: Nederste rad blir ny kortstokk ({number} av 3)
  last_row: Bare én rad igjen
  lukingar: Luket {n} av 3
  thanks: Hagen er luket!
real:
  guesses: gjetter
  how: Feil person? Klikk på riktig navn.
  picks_two: velger to som drikker
  picks_one: deler ut slurker
  how_many: Hvor mange kort?
  was_wrong: '{name} tok feil'
  was_same: '{name} hadde likt'
count:
  drinks: '{names} drikker'
  of: av {to}
  says: sier
  starts: begynner
  target: tell hit
  photo_finish: Målfoto!
  late: '{name} var {seconds} s for sen'
  stands: Stemmer det?
  who: Hvem skal drikke?
  next_round: Klar til å telle
  how: Si «{name} drikker til åtte», eller klikk på et navn.
  to: '{name} drikker til …'
  up_to: Tell til {to}
gabong:
  round: Runde {round}
  round_of: Runde {round} av {rounds}
  round_short: R{round}
  total: Sum
  now: Nå
  out: ute
  points: '{n} p'
  dealer: giver
  deals: '{name} gir, {starter} begynner'
  scoring_book: Flest poeng vinner
  scoring_lowest: Færrest poeng vinner
  legend: Klikk på et tall for å rette det.
  legend_book: 'I parentes: poeng igjen på hånden. Klikk på et tall for å rette det.'
  chart: Poeng runde for runde
  hand_of: Hva har {name}?
  give_cards: Si kortene, eller klikk på dem
  give_points: eller oppgi summen i poeng
  take_back: Fjern siste
  count_cards: Tell opp
  correct_hand: Poeng på hånden til {name} i runde {round}
  correct_score: Poengene som {name} fikk i runde {round}
  who_out: Hvem gikk ut i runde {round}?
  how_out: Hvordan gikk {name} ut?
  way_plain: Med siste kort
  way_gabong: Med Gabong
  halved: Summen ble halvert.
  correct_total: Ny sum for {name}
  went_out: '{name} gikk ut'
  gabong_by: '{name} fikk Gabong!'
  nobody_out: Ingen gikk ut
  wins: '{names} vinner!'
  closing: Siste kort!
  played: '{name} la {cards}'
  cheat: Tatt i juks!
  effects: {'2': Neste trekker to, '3': Hopper over én, '8': Velg farge, K: Snur retningen}
  other_cards: Alle andre
  caught: '{by} tok {of} i juks'
  not_caught: '{by} tok feil: {of} jukset ikke'
  clockwise: med klokka
  anticlockwise: mot klokka
  owed_or_eight: Trekk {n}, eller legg toer eller åtter
  joining: 'Med i neste runde: {names}'
  owed: Trekk {n} eller legg toer
  run: '{n} like på rad'
  look_away: Bare {name} ser nå!
  set_by_hand: Summen er satt for hånd.
hand:
  dealt: Kortene dine ligger klare.
  wait_for_dealer: Tar du opp kortene før {name}, får du straffekort.
  sum: Sum {sum} · {points} poeng på hånden
  play: Legg på
  pick_suit: 'Kan legges på alle farger. Velg ny:'
  hide: Gjem et kort
  pick_hidden: Trykk på kortet som skal ligge under
  under: under
  draw_owed: Trekk {n}
  new: nytt
phones:
  ask: Mobiler
  are_open: Åpent
  close: Steng for mobiler
  button: Åpent for mobiler
  title: Spill på mobilen
  scan: Skann koden med en mobil på samme Wi-Fi.
  peek: 'Uten mobil: hold inne tallet ved navnet ditt.'
  open: Hagefyr er åpen for det lokale nettet så lenge dette spillet varer.
  no_network: Maskinen er ikke på noe nett. Koble den til Wi-Fi eller et delt mobilnett; internett trengs ikke.
  try_wifi: Kommer ingen mobil inn? Bruk samme Wi-Fi som maskinen. Gjestenett sperrer ofte; et delt mobilnett virker.
  try_firewall: Slipp Python (port {port}) gjennom brannmuren på maskinen.
  try_vpn: Slå av VPN, både på maskinen og på mobilen.
  other_address: Virker ikke? Prøv en annen adresse
  none: uten mobil
  connected: tilkoblet
  asleep: sover
  free: Frigjør plassen
phone:
  away: Du tar pause
  counted: '{counted} av {to}'
  empty: Tomt glass!
  pick_likt: Velg to som drikker
  pick_sips: Hvem får slurkene?
  pick_another: Velg en til
  ahead: Hopp fram til {number}
  my_turn: Det er min tur
  who: Hvem er du?
  taken: Er plassen din tatt? Verten kan frigjøre den på maskinen.
  scan: Skann QR-koden på skjermen for å bli med
  your_turn: Din tur!
  not_in_round: Du er ikke med i denne runden
  joining: Du venter på plass
  undo_hop: Angre hoppet
  other_size: '{size} kort. Rett opp'
