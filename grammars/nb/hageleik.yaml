# What a Hageleik table says in bokmål.
lists:
  direction:
    up: opp
    down: ned | ne
  row_edge: {1: øverst | øverste, -1: nederst | nederste}
  column_edge: {1: venstre, 4: høyre}
  nth: {1: første, 2: andre, 3: tredje, 4: fjerde}
  dealers_choice: {any: dealer velger | dealeren velger | du velger}
  short_empty: {tom: tom, tomt: tomt}  # each word is its own value, so that "tom" can be dropped when a Tom plays
  gris_kind: {gris: gris, bubble: boble, jack: hei knekt, ceiling: taket | tak}
  topic:
    empty: når er (glasset | et glass) tomt | er glasset tomt | hva er [et] tomt glass
    refill: "[når] kan (jeg|vi|man) fylle [på | opp] [glasset] [igjen] | når kan glasset fylles [på | opp]"
    amount: hvor mye skal (jeg|vi|man) fylle
    glass: hva slags glass (skal|kan) (vi|jeg) bruke | kan (vi|jeg) (bruke boks | spille uten glass)
    drink: må (jeg|vi|man) drikke alkohol | hva (skal|kan) (jeg|vi) drikke
    equal: hva [skjer] (om|hvis) (kortet er likt | kortene er like)
    twins: hva [skjer] (om|hvis) flere bunker er like
    ace: hva er ess verdt | er ess (høyt | lavt)
    leaving: hva [skjer] (om|hvis) noen går
    dispute: hva [skjer] (om|hvis) vi er uenige | hvem har rett
    decks: hvor mange kortstokker [trenger vi]
    players: hvor mange kan spille
    counting: hvordan teller vi
    likt: hva (er | betyr) likt
    hageluking: hva er hageluking
    advance: hva er forhåndsmelding
    gris: hva er gris
    rules: hva gjør jeg på min tur
    hagefyr: hvem er (hagefyr | du)

rules:
  lead_in: jeg (tar | går | sier)
  way: "{direction}"
  "on": på
  card: "[{suit}] {rank} | {rank} i {suit}"
  place: >-
    rad {number:row} [og] kolonne {number:column} | kolonne {number:column} [og] rad {number:row}
    | {nth:row} rad {nth:column} kolonne | kolonne {number:column} {row_edge:row} [rad]
    | {row_edge:row} [rad] ([til] {column_edge:column} | kolonne {number:column} | {nth:column} kolonne)
  card_in_row: "{row_edge:row} {rank} | {rank} ({row_edge:row} | (i | på) rad {number:row})"
  pile: "<card> | <place> | {dealers_choice}"
  move: "[<lead_in>] <way> [<on>] <pile>"
  empty: tomt glass | glasset er tomt

intents:
  guess: <move>
  direction: "[<lead_in>] {direction} [på]"
  pile: "[på | jeg tar] <pile>"
  suit: "{suit}"
  correction: "<no> [jeg mener] (<move> | {direction} | {suit} | [på] <pile>)"
  advance: "[jeg] melder {direction}"
  count: "{number}"
  empty: "<empty> [<empty>] | {short_empty}"
  empty_named: "(<empty> [for | hos] {name} | {name} ([har] <empty> | [er] {short_empty})) [{name:caught} drikker]"
  count_done: ferdig (telt | talt)
  sit_out: "[jeg | {name}] står over | står over {name}"
  drinks: "<no> [det (var | er)] {name} [drikker]"
  caught: "{name} (drikker | rakk det ikke)"
  name: "jeg velger {name}"
  names: "[jeg velger] {name} [<and>] {name}"
  gris: "{gris_kind} på {name}"
  start_round: "{name} drikker [tell] til {number}"
  rule_help: "{topic}"

rare:
  intents:
    empty: det er tomt
  lists:
    direction: {up: over | høyere | oppover, down: under | lavere | nedover, same: likt | lik | samme}

hints:
  guess: "{direction:direction} på {rank:rank}"
  direction: "{direction:direction}"
  pile: "på {rank:rank}"
  suit: "{suit:suit}"
  advance: jeg melder opp
  count: "{number:number}"
  empty: tomt glass
  empty_named: "tomt glass {drinker}"
  count_done: ferdig telt
  sit_out: "{sitter}står over"
  caught: "{other} drikker"
  names: "{other} og {third}"
  name: "{other}"
  back: "{away} er tilbake"
  gris: "gris på {other}"
  start_round: "{name} drikker til åtte"
