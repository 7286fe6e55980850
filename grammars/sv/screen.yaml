# What the pages show, in Swedish. Words in braces are filled in.
language: Svenska
and: och
ok: OK
close: Stäng
cancel: Avbryt
suits:
  S: spader
  H: hjärter
  D: ruter
  C: klöver
ranks:
  A: ess
  J: knekt
  Q: dam
  K: kung
directions:
  up: Upp
  same: Lika
  down: Ner
games:
  hageleik:
    name: Hageleik
    short: Hageleik
    about: Datorn delar ut
  hageleik_real:
    name: Hageleik med egna kort
    short: Hageleik
    about: Våra egna kort
  count:
    name: Räkning
    short: Räkning
    about: Bara drickrundor, utan turer
  real:
    name: Gabong med egna kort
    short: Gabong
    about: Våra egna kort
  dealt:
    name: Gabong i mobilen
    short: Gabong
    about: Datorn delar ut
setup:
  title: Vad spelar vi i kväll?
  players: Spelare
  seat_order: som ni sitter, medsols
  add_name: Skriv ett namn och tryck Enter
  add: Lägg till
  clear: Töm listan
  name: Spelare {n}
  sound: Uttal (valfritt)
  listen: Lyssna på namnet
  earlier: Flytta upp
  later: Flytta ner
  remove: Ta bort
  rules: Husregler
  intro: Förklara spelet först (20 sekunder)
  warm_up: Värm upp rösterna först (under en minut)
  warm_up_now: Värm upp nu
  microphone: Mikrofontest
  microphone_check: Säg något från din plats. Mätaren vid fyren ska ge utslag.
  start: Starta spelet
  at_least: Det behövs minst tre. Namnen sparas till nästa gång.
  at_least_dealt: 'Det behövs minst tre. Datorspelare kan fylla platserna: se husreglerna.'
  name_taken: '{name} står redan på listan. Lägg till en initial.'
rules:
  decks: Kortlekar
  ambiguous_pile: När flera högar passar
  likt: Drickrundor efter rätt gissat lika
  advance_call: Förhandsgissning
  gris: Gris
  sips: Klunkar för förhandsgissning och gris
  max_count: Längsta räkning
  max_chain: Hur många gånger en runda går vidare
  scoring: Vem vinner
  rounds: Rundor
  halve_on_hundred: Halvera summan på jämna hundra
  table_ace: Ess på bordet räknas som
  gabong_min_cards: Minsta antal kort i en Gabong
  false_gabong: Straffkort för falsk Gabong
  cheating: Tillåtet att fuska
  eight_stops_two: Åtta stoppar tvåa
  computers: Datorspelare
values:
  'on': Ja
  'off': Nej
  none: Ingen gräns
  auto: Automatiskt
  biggest: Ta den största
  smallest: Ta den minsta
  ask: Fråga
  together: Samtidigt
  in_turn: I tur och ordning
  book: Flest poäng
  lowest: Lägst poäng
  1or14: 1 eller 14
resume:
  title: Fortsätta där ni slutade?
  'yes': Fortsätt
  'no': Nytt spel
  saved: Fortsätt sparat spel
  discard: Släng spelet
warm_up:
  title: Uppvärmning
  shout: 'Ropa i tur och ordning, från din plats:'
  why: Hagefyr lär sig hur just ni pratar. Inget ljud sparas.
  waiting: Vänta lite, jag gör mig redo att lyssna …
  skip: Avsluta uppvärmningen
goodbye:
  title: Tack för i kväll!
  text: Du kan stänga fönstret.
voice:
  listening: Lyssnar
  awake: Ja? Jag lyssnar
  'off': Mikrofonen är avstängd
  hold: Håll V och prata
  starting: Vaknar …
  deaf: Lyssnar inte
  heard: Hörde
  ignored: Något annat ignorerades
  say: Ni kan säga
  only_ignored: Något ignorerades
controls:
  menu: Meny
  volume: Volym
  mute: Stäng av mikrofonen
  unmute: Slå på mikrofonen
  hold: Håll och prata
  commands: Kommandon
  type: Eller skriv det du skulle ha sagt
  settings: Inställningar
  push_to_talk: Lyssna bara när V hålls nere
  less_talk: Mindre prat
  tick: Tick för varje tal
  fullscreen: Helskärm
  language: Språk
  forget: Glöm våra röster
  forget_sure: Glömma allt jag har lärt mig om era röster?
  to_setup: Till startsidan (spelet är sparat)
  shut_down: Stäng av Hagefyr
  shut_down_sure: Stänga av Hagefyr?
keys:
  title: Fler tangenter
  space: Mellanslag
  volume: Volym
  type: Skriv ett kommando
  pile: Rad, sedan kolumn
  direction: Upp, ner, lika
  peek: 'Håll: korten för den som står på tur'
  peek_seat: 'Håll: korten på den platsen'
  phones: QR-kod och mobiler
faults:
  needs_click: Klicka någonstans på sidan för att slå på ljudet.
  microphone_refused: Webbläsaren får inte använda mikrofonen. Tillåt den i adressfältet, eller spela med tangenterna.
  retry: Försök igen
commands:
  'yes': Ja
  'no': Nej
  empty: Tomt glas
  count_next: Nästa tal
  count_done: Färdigräknat
  sit_out: Står över
  drinks: Någon annan dricker
  start_round: Ny drickrunda
  right: Rätt
  wrong_alone: Fel
  equal_alone: Lika
  other_size: Rätta antalet kort
  turn_is: Någon annans tur
  weed: Hageluking
  last_card: Spelet är slut
  advance: Förhandsgissning
  gris: Gris på …
  gabong: Gabong!
  out: Någon är ute
  touch: Ta upp korten
  draw: Dra
  pass: Pass
  challenge: Fusk!
  penalty: Straffkort till …
  next_round: Nästa runda
  standings: Läs upp ställningen
  correct: Rätta en hand
  correct_out: Rätta vem som gick ut
  set_total: Rätta en summa
  add_computer: Ny datorspelare
  skip_step: Hoppa över ordet
  undo: Ångra
  redo: Det var rätt ändå
  repeat: Upprepa
  whose_turn: Vems tur?
  pause: Paus
  unpause: Fortsätt
  leave: Någon tar paus
  back: Någon är tillbaka
  join: Ny spelare
  swap_seats: Byt plats
  set_rule: Husregler
  previous_game: Tillbaka till förra spelet
  rename: Rätta ett namn
  remove: Ta bort en spelare
  help: Hjälp
  lesson: Förklara spelet
  rule_help: Fråga om något
  false_gabong: Falsk Gabong
  recap: Sammanfatta spelet
  rematch: Revansch
  new_game: Nytt spel
  switch_game: Byt spel
  quit: Avsluta
  other_player: Nej, någon annan
  reopen_game: Öppna det senast avslutade spelet
topics:
  rules: Vilka är reglerna?
  empty: När är glaset tomt?
  refill: När får vi fylla på?
  amount: Hur mycket ska vi fylla?
  glass: Vilket slags glas?
  drink: Vad får vi dricka?
  equal: Om korten är lika
  twins: Om flera högar är lika
  ace: Vad är esset värt?
  leaving: Om någon går
  dispute: Om vi är oense
  decks: Hur många kortlekar?
  players: Hur många kan spela?
  counting: Hur räknar vi?
  likt: Vad är lika?
  hageluking: Vad är hageluking?
  advance: Vad är en förhandsgissning?
  gris: Vad är gris?
  hagefyr: Vem är Hagefyr?
table:
  turn: '{name} står på tur'
  paused: Paus
  over: Spelet är slut
  pause_how: Säg ”fortsätt” när ni är redo
  too_few: Ni måste vara minst tre
  in_deck: kort kvar
  away: tar paus
  newcomer: Vad heter den nya spelaren?
  swap_with: Vem byter {name} plats med?
  after_whom: Vem sitter {name} efter?
  new_name: Vad ska {name} heta?
  offline: 'Tappade kontakten med Hagefyr. Spelet är sparat: starta Hagefyr igen för att fortsätta.'
  joining: väntar på plats
hageleik:
  which_pile: på vilken hög?
  dealer_chooses: Dealern väljer
  chooses: '{name} väljer'
  choose_likt: två som dricker
  choose_sips: vem som får klunkarna
  called: har förhandsgissat {direction}
  waits: dricker sedan
  sips: Klunkar till {name}
  hageluking: Hageluking!
  hageluking_number: Nedersta raden blir ny kortlek ({number} av 3)
  last_row: Bara en rad kvar
  lukingar: Rensat {n} av 3
  thanks: Trädgården är rensad!
real:
  guesses: gissar
  how: Fel person? Klicka på rätt namn.
  picks_two: väljer två som dricker
  picks_one: delar ut klunkar
  how_many: Hur många kort?
  was_wrong: '{name} hade fel'
  was_same: '{name} hade lika'
count:
  drinks: '{names} dricker'
  of: av {to}
  says: säger
  starts: börjar
  target: räkna hit
  photo_finish: Målfoto!
  late: '{name} var {seconds} s för sen'
  stands: Stämmer det?
  who: Vem ska dricka?
  next_round: Redo att räkna
  how: Säg ”{name} dricker till åtta”, eller klicka på ett namn.
  to: '{name} dricker till …'
  up_to: Räkna till {to}
gabong:
  round: Runda {round}
  round_of: Runda {round} av {rounds}
  round_short: R{round}
  total: Summa
  now: Nu
  out: ute
  points: '{n} p'
  dealer: givare
  deals: '{name} ger, {starter} börjar'
  scoring_book: Flest poäng vinner
  scoring_lowest: Lägst poäng vinner
  legend: Klicka på ett tal för att rätta det.
  legend_book: 'Inom parentes: poäng kvar på handen. Klicka på ett tal för att rätta det.'
  chart: Poäng runda för runda
  hand_of: Vad har {name}?
  give_cards: Säg korten, eller klicka på dem
  give_points: eller ange summan i poäng
  take_back: Ta bort sista
  count_cards: Räkna ihop
  correct_hand: Poäng på handen för {name} i runda {round}
  correct_score: Poängen som {name} fick i runda {round}
  who_out: Vem gick ut i runda {round}?
  how_out: Hur gick {name} ut?
  way_plain: Med sista kortet
  way_gabong: Med Gabong
  halved: Summan halverades.
  correct_total: Ny summa för {name}
  went_out: '{name} gick ut'
  gabong_by: '{name} fick Gabong!'
  nobody_out: Ingen gick ut
  wins: '{names} vinner!'
  closing: Sista kortet!
  played: '{name} lade {cards}'
  cheat: Avslöjad!
  effects: {'2': Nästa drar två, '3': Hoppar över en, '8': Välj färg, K: Byter riktning}
  other_cards: Alla andra
  caught: '{by} kom på {of} med att fuska'
  not_caught: '{by} hade fel: {of} fuskade inte'
  clockwise: medsols
  anticlockwise: motsols
  owed_or_eight: Dra {n}, eller lägg tvåa eller åtta
  joining: 'Med i nästa runda: {names}'
  owed: Dra {n} eller lägg en tvåa
  run: '{n} lika i rad'
  look_away: Bara {name} tittar nu!
  set_by_hand: Summan är satt för hand.
hand:
  dealt: Dina kort ligger klara.
  wait_for_dealer: Tar du upp korten före {name} får du ett straffkort.
  sum: Summa {sum} · {points} poäng på handen
  play: Lägg
  pick_suit: 'Får läggas på alla färger. Välj ny:'
  hide: Göm ett kort
  pick_hidden: Tryck på kortet som ska ligga under
  under: under
  draw_owed: Dra {n}
  new: nytt
phones:
  ask: Mobiler
  are_open: Öppet
  close: Stäng för mobiler
  button: Öppet för mobiler
  title: Spela i mobilen
  scan: Skanna koden med en mobil på samma wifi.
  peek: 'Utan mobil: håll ner siffran vid ditt namn.'
  open: Hagefyr är öppen för det lokala nätet så länge det här spelet pågår.
  no_network: Datorn är inte ansluten till något nät. Använd wifi eller internetdelning från en mobil; internet behövs inte.
  try_wifi: Kommer ingen mobil in? Använd samma wifi som datorn. Gästnät spärrar ofta; internetdelning från en mobil fungerar.
  try_firewall: Släpp igenom Python (port {port}) i datorns brandvägg.
  try_vpn: Stäng av VPN, både på datorn och i mobilen.
  other_address: Funkar det inte? Prova en annan adress
  none: utan mobil
  connected: ansluten
  asleep: sover
  free: Frigör platsen
phone:
  away: Du tar paus
  counted: '{counted} av {to}'
  empty: Tomt glas!
  pick_likt: Välj två som dricker
  pick_sips: Vem får klunkarna?
  pick_another: Välj en till
  ahead: Hoppa fram till {number}
  my_turn: Det är min tur
  who: Vem är du?
  taken: Är din plats upptagen? Värden kan frigöra den på datorn.
  scan: Skanna QR-koden på skärmen för att vara med
  your_turn: Din tur!
  not_in_round: Du är inte med i den här rundan
  joining: Du väntar på en plats
  undo_hop: Ångra hoppet
  other_size: '{size} kort. Ändra'
