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
  debt: {2: "två | 2", 4: "fyra | 4", 6: "sex | 6", 8: "åtta | 8", 10: "tio | 10", 12: "tolv | 12", 14: "fjorton | 14",
    16: "sexton | 16"}
  pair:
    2: "ett par | par i"
  eight:
    8: "åtta | åttan | 8"
  topic:
    cheating: "fusk | [att] fuska | att syna fel"
    false_gabong: "falsk gabong | fel gabong"
    touching: "att (röra | ta upp) korten [före (givaren | dealern)]"
    out_of_turn: "att (spela | lägga) utanför sin tur | fel tur"
  way_out: {gabong: "med gabong", plain: "utan gabong"}
  concept:
    gabong: "gabong"
    run: "fyra i rad | fyra lika"
  scoring:
    scoring: "poäng | poängen"

rules:
  a: "(en | ett)"
  group: "(({many} | {pair:many}) {rank_plural:rank} | 1 {rank_noun:rank} | [<a>] [{suit}] {rank})"
  plus: "[och | plus]"
  groups: "<group> [<plus> <group> [<plus> <group> [<plus> <group> [<plus> <group>]]]]"
  total: "{signed:points} poäng"
  holder: "((jag | han | hon) har | {name} [har])"
  in_round: "i (runda | omgång) {number:round}"
  asked: "([<a>] [{suit}] {rank} | {rank_plural:rank})"
  card: "{suit} {rank}"
  cards: "<card> [[och] <card> [[och] <card> [[och] <card> [[och] <card>]]]]"
  one_rank: >-
    (<cards>
    | {suit} [och] {suit} [[och] {suit}] {rank}
    | {rank} i {suit} [[och] {suit} [[och] {suit}]]
    | <a> ({rank_noun:rank} [till] | <card>)
    | {pair:many} {rank_plural:rank}
    | {many} {suit:all_of} ({rank} | {rank_plural:rank})
    | {many} {rank_plural:rank} [[i] {suit} [och] {suit} [[och] {suit}] | [med] {suit} (överst | sist | på toppen)])
  wish: >-
    ([och] jag (vill ha | önskar | väljer | säger | byter till) | vill ha | önskar | byt till | det blir | färgen är
    | till) {suit:wish}
  laid: "(<one_rank> [<wish>] | [{suit}] {eight:rank} {suit:wish} | {eight:rank} <wish>)"

intents:
  gabong: ["[jag (har | fick)] gabong", "gabong gabong [gabong]"]
  gabong_by:
    - "{name} [har | fick | tog | ropade | (är ute | gick ut) (med | på)] gabong"
    - "gabong [till | på | från | för] {name}"
  out: ["{name} (är ute | gick ut | har gått ut)", "nu är {name} ute"]
  i_am_out: ["jag (är ute | gick ut)"]
  name: ["det var {name}"]
  next_round: ["ny runda", "nästa omgång", "dela ut"]
  whose_turn: ["vem (ger | delar [ut] | börjar)"]
  what_lies: ["vad ligger (på bordet | överst)", "vilken färg (är det | gäller)"]
  me: ["[det var] jag"]
  nobody: ["ingen", "falskt alarm", "ingenting"]
  rather_name: ["nej [det var] {name}"]
  points: ["[<holder>] <total>"]
  hand: ["[<holder>] [bara] <groups>"]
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
  correct_out: ["[nej] {name} (gick ut | var ute) [{way_out}] <in_round>"]
  set_total:
    - "{name} (har | ska ha) <total> (totalt | sammanlagt)"
    - "sätt {name} till <total>"
  check:
    - "(kolla | kontrollera | checka) [gabong] <groups> (på | mot) [<a>] [{suit}] {rank:top}"
    - "(är <groups> | kolla om <groups> är) gabong på [<a>] [{suit}] {rank:top}"
  card_does: ["vad (gör | betyder | händer med | händer när (man | jag | någon) lägger) <asked>"]
  card_worth:
    - "(hur många poäng | hur mycket | vad) (är | ger | kostar) <asked> [värd | värt | värda]"
    - "vad är värdet (på | av) <asked>"
  rule:
    - "vad är (straffet | straffen | [ett] straffkort) [för {topic}]"
    - "hur många (straffkort | kort) [får (man | jag)] för {topic}"
    - "(får man | är det tillåtet) {topic}"
    - "(hur många poäng | hur mycket | vad) (är | ger) {concept:topic} (värd | värt)"
    - "hur många poäng (är | ger) {concept:topic}"
    - "vad (kostar | händer vid) {topic}"
    - "när får (man | vi | jag) straffkort"
    - "vad (är | betyder | händer vid) {concept:topic}"
    - "hur (räknar vi | räknas) {scoring:topic}"
  play: ["[[jag] (lägger | spelar | kör) | jag tar] <laid>"]
  typed_play:
    - "[jag (lägger | spelar | kör)] ([<a>] {rank} [<wish>] | {rank} {suit} | <card> [och] <cards> [och] <cards>)"
  rather_play: ["nej <laid>"]
  wish: ["[nej] (<wish> | {suit:wish})"]
  draw: ["[jag] (dra | drar) [ett kort | kort | {debt} [kort]]", "jag (måste dra | tar ett kort | tar upp)"]
  small_talk: tack | bra | tack så mycket
  pass: ["pass", "passar", "jag (passar | säger pass)"]
  challenge:
    - "[det är | det var] fusk"
    - "fusk fusk | fuskare"
    - "syna | [jag] synar"
    - "[jag tror] (du | han | hon | {name:accused}) fuskar"
    - "{name} synar"
  penalty:
    - "[ett] straffkort [till | på] {name}"
    - "({name} (får | ska ha) | ge {name}) [ett] straffkort"
  penalty_who: "[ett] straffkort"
  play_what: "jag (lägger | spelar) {suit}"
  missing_rank: "[<a>] {rank}"
  add_computer: ["lägg till en (dator | datorspelare | robot)"]

hints:
  gabong: "Gabong!"
  out: "{name} är ute"
  points: "tjugofem poäng"
  hand: "två tvåor och en femma"
  check: "kolla fyra och fem på nio"
  draw: "dra"
  pass: "pass"
  challenge: "fusk"
  penalty: "straffkort till {name}"
