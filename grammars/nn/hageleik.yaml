# What a Hageleik table says in nynorsk.
lists:
  direction:
    up: opp
    down: ned | ne
  row_edge: {1: øvst | øvste, -1: nedst | nedste}
  column_edge: {1: venstre, 4: høgre}
  nth: {1: første | fyrste, 2: andre, 3: tredje, 4: fjerde}
  dealers_choice: {any: dealer vel | dealeren vel | du vel}
  short_empty: {tom: tom, tomt: tomt}  # each word is its own value, so that "tom" can be dropped when a Tom plays
  gris_kind: {gris: gris, bubble: boble, jack: hei knekt, ceiling: taket | tak}
  topic:
    empty: (når | kva tid) er (glaset | eit glas) tomt | er glaset tomt | kva er [eit] tomt glas
    refill: "[når | kva tid] kan (eg|vi|me|ein) fylle [på | opp] [glaset] [igjen] | når kan glaset fyllast [på | opp]"
    amount: kor mykje skal (eg|vi|me|ein) fylle
    glass: kva [slags] glas (skal|kan) (vi|me|eg) bruke | kan (vi|me|eg) (bruke boks | spele utan glas)
    drink: må (eg|vi|me|ein) drikke alkohol | kva (skal|kan) (eg|vi|me) drikke
    equal: kva [skjer] om (kortet er likt | korta er like)
    twins: kva [skjer] om fleire bunkar er like
    ace: kva er ess verdt | er ess (høgt | lågt)
    leaving: kva [skjer] om nokon går
    dispute: kva [skjer] om (vi|me) er ueinige | kven har rett
    decks: kor mange kortstokkar [treng (vi|me)]
    players: kor mange kan spele
    counting: korleis tel (vi|me)
    likt: kva (er | betyr) likt
    hageluking: kva er hageluking
    advance: kva er førehandsmelding
    gris: kva er gris
    rules: kva gjer eg på min tur
    hagefyr: kven er (hagefyr | du)

rules:
  lead_in: eg (tek | går | seier)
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
  empty: tomt glas | glaset er tomt

intents:
  guess: <move>
  direction: "[<lead_in>] {direction} [på]"
  pile: "[på | eg tek] <pile>"
  suit: "{suit}"
  correction: "<no> [eg meiner] (<move> | {direction} | {suit} | [på] <pile>)"
  advance: "[eg] melder {direction}"
  count: "{number}"
  empty: "<empty> [<empty>] | {short_empty}"
  empty_named: "(<empty> [for | hos] {name} | {name} ([har] <empty> | [er] {short_empty})) [{name:caught} drikk]"
  count_done: ferdig (telt | talt)
  sit_out: "[eg | {name}] står over | står over {name}"
  drinks: "<no> [det (var | er)] {name} [drikk]"
  caught: "{name} (drikk | rakk det ikkje)"
  name: "eg vel {name}"
  names: "[eg vel] {name} [<and>] {name}"
  gris: "{gris_kind} på {name}"
  start_round: "{name} drikk [tel] til {number}"
  rule_help: "{topic}"

rare:
  intents:
    empty: det er tomt
  lists:
    direction: {up: over | høgare, down: under | lågare | lavare, same: likt | lik | same}

hints:
  guess: "{direction:direction} på {rank:rank}"
  direction: "{direction:direction}"
  pile: "på {rank:rank}"
  suit: "{suit:suit}"
  advance: eg melder opp
  count: "{number:number}"
  empty: tomt glas
  empty_named: "tomt glas {drinker}"
  count_done: ferdig telt
  sit_out: "{sitter}står over"
  caught: "{other} drikk"
  names: "{other} og {third}"
  name: "{other}"
  back: "{away} er tilbake"
  gris: "gris på {other}"
  start_round: "{name} drikk til åtte"
