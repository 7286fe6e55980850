# What a Hageleik table says in Swedish.
lists:
  direction:
    up: upp
    down: ner | ned
  beside_a_pile: {up: högre}  # alone, it could be the nynorsk for "right"
  row_edge: {1: överst | översta, -1: nederst | nedersta}
  column_edge: {1: vänster, 4: höger}
  nth: {1: första, 2: andra, 3: tredje, 4: fjärde}
  dealers_choice: {any: dealern väljer | dealer väljer | given väljer | du väljer}
  short_empty: {tom: tom, tomt: tomt, slut: slut}  # each word is its own value, so "tom" can be dropped for a Tom
  gris_kind: {gris: gris, bubble: bubbla, jack: hej knekt, ceiling: taket | tak}
  topic:
    empty: när är (glaset | ett glas) tomt | är glaset tomt | vad är [ett] tomt glas
    refill: "[när] (får|kan) (jag|vi|man) fylla [på] [glaset] [igen] | när får glaset fyllas [på]"
    amount: hur mycket ska (jag|vi|man) fylla [på]
    glass: vilket glas ska (vi|jag) (ha | använda) | kan (vi|jag) (använda burk | spela utan glas)
    drink: måste (jag|vi|man) dricka alkohol | vad (ska|får) (jag|vi) dricka
    equal: vad händer om (kortet | korten) är lika
    twins: vad händer om flera högar är lika
    ace: vad är ess värt | är ess (högt | lågt)
    leaving: vad händer om någon går
    dispute: vad händer om vi är oense | vem har rätt
    decks: hur många kortlekar [behöver vi]
    players: hur många kan spela
    counting: hur räknar vi
    likt: vad (är | betyder) lika
    hageluking: vad är hageluking
    advance: vad är [en] (förhandsgissning | förhandsmelding)
    gris: vad är gris
    rules: vad gör jag på min tur
    hagefyr: vem är (hagefyr | du)

rules:
  lead_in: jag (tar | kör | säger)
  way: "{direction} | {beside_a_pile:direction}"
  "on": på
  card: "[{suit}] {rank} | {rank} i {suit}"
  place: >-
    rad {number:row} [och] kolumn {number:column} | kolumn {number:column} [och] rad {number:row}
    | {nth:row} raden {nth:column} kolumnen | kolumn {number:column} {row_edge:row} [raden]
    | {row_edge:row} [raden] ([till] {column_edge:column} | kolumn {number:column} | {nth:column} kolumnen)
  card_in_row: "{row_edge:row} {rank} | {rank} ({row_edge:row} | (i | på) rad {number:row})"
  pile: "<card> | <place> | {dealers_choice}"
  move: "[<lead_in>] <way> [<on>] <pile>"
  empty: tomt glas | glaset är tomt

intents:
  guess: <move>
  direction: "[<lead_in>] {direction} [på]"
  pile: "[på | jag tar] <pile>"
  suit: "{suit}"
  correction: "<no> [jag menar] (<move> | {direction} | {suit} | [på] <pile>)"
  advance: "[jag] (förhandsgissar | meldar) <way>"
  count: "{number}"
  empty: "<empty> [<empty>] | {short_empty}"
  empty_named: "(<empty> [för | hos] {name} | {name} ([har] <empty> | [är] {short_empty})) [{name:caught} dricker]"
  count_done: färdigräknat
  sit_out: "[jag | {name}] står över | står över {name}"
  drinks: "<no> [det (var | är)] {name} [dricker]"
  caught: "{name} (dricker | hann inte)"
  name: "jag väljer {name}"
  names: "[jag väljer] {name} [<and>] {name}"
  gris: "{gris_kind} på {name}"
  start_round: "{name} dricker [räkna] till {number}"
  rule_help: "{topic}"

rare:
  intents:
    empty: det är tomt
  lists:
    direction: {up: över | uppåt, down: under | lägre | neråt, same: lika | samma}

hints:
  guess: "{direction:direction} på {rank:rank}"
  direction: "{direction:direction}"
  pile: "på {rank:rank}"
  suit: "{suit:suit}"
  advance: jag förhandsgissar upp
  count: "{number:number}"
  empty: tomt glas
  empty_named: "tomt glas {drinker}"
  count_done: färdigräknat
  sit_out: "{sitter}står över"
  caught: "{other} dricker"
  names: "{other} och {third}"
  name: "{other}"
  back: "{away} är tillbaka"
  gris: "gris på {other}"
  start_round: "{name} dricker till åtta"
