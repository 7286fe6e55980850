# What can be said in Gabong. The first form of a list's value is the one that the laptop speaks.

lists:
  many:
    2: "två | 2"
    3: "tre | 3"
    4: "fyra | 4"
    5: "fem | 5"
    6: "sex | 6"
    7: "sju | 7"
    8: "åtta | 8"
  eight:
    8: "åtta | åttan | 8"
  topic:
    cheating: "fusk | att fuska"
    false_gabong: "falsk gabong | fel gabong"
    touching: "att röra korten | att ta upp korten"
    out_of_turn: "att spela utanför sin tur | fel tur"
  concept:
    gabong: "gabong"
    run: "fyra i rad | fyra lika"
  scoring:
    scoring: "poäng | poängen"

rules:
  a: "(en | ett)"
  group: "({many} {rank_plural:rank} | 1 {rank_noun:rank} | [<a>] [{suit}] {rank})"
  groups: "<group> [[och] <group> [[och] <group> [[och] <group> [[och] <group>]]]]"
  total: "{signed:points} poäng"
  holder: "(jag har | {name} [har])"
  in_round: "i (runda | omgång) {number:round}"
  card: "{suit} {rank}"
  cards: "<card> [[och] <card> [[och] <card> [[och] <card> [[och] <card>]]]]"
  one_rank: >-
    (<cards>
    | {suit} [och] {suit} [[och] {suit}] {rank}
    | {rank} i {suit} [[och] {suit} [[och] {suit}]]
    | <a> {rank_noun:rank}
    | {many} {suit:all_of} ({rank} | {rank_plural:rank})
    | {many} {rank_plural:rank} [[i] {suit} [och] {suit} [[och] {suit}] | [med] {suit} (överst | sist | på toppen)])
  wish: "([och] jag (vill ha | önskar | väljer | byter till) | byt till | det blir | till) {suit:wish}"
  laid: "(<one_rank> [<wish>] | [{suit}] {eight:rank} {suit:wish} | {eight:rank} <wish>)"

intents:
  gabong: ["[jag har] gabong", "gabong gabong"]
  gabong_by: ["{name} (har | fick | tog) gabong", "gabong (till | på | från) {name}", "gabong {name}"]
  out: ["{name} (är | gick) (ute | ut)"]
  name: ["det var {name}"]
  next_round: ["ny runda", "nästa omgång", "dela ut"]
  standings: ["vem leder"]
  me: ["[det var] jag"]
  nobody: ["ingen", "falskt alarm", "ingenting"]
  rather_name: ["nej [det var] {name}"]
  points: ["[<holder>] <total>"]
  hand: ["[<holder>] <groups>"]
  # bare_points, long_hand and typed_play are never listened for: they are too short or too long for the ear.
  bare_points: ["[<holder>] {signed:points}"]
  long_hand: ["[<holder>] <groups> [och] <groups> [[och] <groups> [[och] <groups>]]"]
  rather_hand: ["nej (<total> | <groups>)"]
  more_cards: ["(och | plus) <groups> [till]"]
  correct:
    - "(rätta | ändra) {name} [till] <total> [<in_round>]"
    - "(rätta | ändra) {name} <in_round> till <total>"
    - "(rätta | ändra) runda {number:round} {name} [hade] <total>"
    - "[nej] {name} (hade | fick | skulle ha) <total> [<in_round>]"
    - "[nej] {name} hade <groups> [<in_round>]"
  set_total:
    - "{name} (har | ska ha) <total> (totalt | sammanlagt)"
    - "sätt {name} till <total>"
  check:
    - "(kolla | kontrollera | checka) [gabong] <groups> (på | mot) [<a>] [{suit}] {rank:top}"
    - "är <groups> gabong på [<a>] [{suit}] {rank:top}"
  card_does: ["vad (gör | betyder) ([<a>] {rank} | {rank_plural:rank})"]
  card_worth:
    - "(vad | hur mycket) är [<a>] {rank} (värd | värt)"
    - "(hur många poäng | hur mycket | vad) (är | ger) [<a>] {rank} [värd | värt]"
  rule:
    - "vad är (straffet | straffen | straffkort) [för {topic}]"
    - "vad (kostar | händer vid) {topic}"
    - "när får (man | vi | jag) straffkort"
    - "vad (är | betyder | händer vid) {concept:topic}"
    - "hur (räknar vi | räknas) {scoring:topic}"
  play: ["[jag (lägger | spelar | kör)] <laid>"]
  typed_play:
    - "[jag (lägger | spelar | kör)] ([<a>] {rank} [<wish>] | {rank} {suit} | <card> [och] <cards> [och] <cards>)"
  rather_play: ["nej <laid>"]
  wish: ["<wish>", "{suit:wish}"]
  draw: ["[jag] (dra | drar) [ett kort | kort | {many} [kort]]", "jag (måste dra | tar ett kort | tar upp)"]
  pass: ["pass", "passar", "jag (passar | säger pass)"]
  challenge:
    - "[det är | det var] fusk"
    - "syna"
    - "jag synar"
    - "(du | {name:accused}) fuskar"
    - "{name} synar"
  penalty: ["[ett] straffkort till {name}", "{name} (får | ska ha) [ett] straffkort"]
  add_computer: ["lägg till en (dator | datorspelare | robot)"]

hints:
  gabong: "Gabong!"
  out: "{name} är ute"
  points: "tjugofem poäng"
  hand: "två tvåor och en femma"
  check: "kolla fyra och fem på nio"
  play: "{card:card}"
  draw: "dra"
  pass: "pass"
  challenge: "fusk"
  penalty: "straffkort till {name}"
