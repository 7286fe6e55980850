# What can be said in Gabong. The first form of a list's value is the one that the laptop speaks.

lists:
  many:
    2: "to | 2"
    3: "tre | 3"
    4: "fire | 4"
    5: "fem | 5"
    6: "seks | 6"
    7: "sju | 7"
    8: "åtte | 8"
  debt: {2: "to | 2", 4: "fire | 4", 6: "seks | 6", 8: "åtte | 8", 10: "ti | 10", 12: "tolv | 12", 14: "fjorten | 14",
    16: "seksten | 16"}
  pair:
    2: "eit par | par i"
  eight:
    8: "åtte | åttar | åttaren | 8"
  topic:
    cheating: "juks | juksing | fusk | å jukse | å syne feil"
    false_gabong: "falsk gabong | feil gabong"
    touching: "å (røre | ta opp) korta [før givaren]"
    out_of_turn: "å (spele | leggje) utanfor tur | feil tur"
  way_out: {gabong: "med gabong", plain: "utan gabong"}
  concept:
    gabong: "gabong"
    run: "fire på rad | fire like"
  scoring:
    scoring: "poeng | poenga"

rules:
  a: "(ein | eit | eitt | ei)"
  group: "(({many} | {pair:many}) {rank_plural:rank} | 1 {rank_noun:rank} | [<a>] [{suit}] {rank})"
  plus: "[og | pluss]"
  groups: "<group> [<plus> <group> [<plus> <group> [<plus> <group> [<plus> <group>]]]]"
  total: "{signed:points} poeng"
  holder: "((eg | han | ho) har | {name} [har])"
  in_round: "i runde {number:round}"
  asked: "([<a>] [{suit}] {rank} | {rank_plural:rank})"
  card: "{suit} {rank}"
  cards: "<card> [[og] <card> [[og] <card> [[og] <card> [[og] <card>]]]]"
  one_rank: >-
    (<cards>
    | {suit} [og] {suit} [[og] {suit}] {rank}
    | {rank} i {suit} [[og] {suit} [[og] {suit}]]
    | <a> ({rank_noun:rank} [til] | <card>)
    | {pair:many} {rank_plural:rank}
    | {many} {suit:all_of} ({rank} | {rank_plural:rank})
    | {many} {rank_plural:rank} [[i] {suit} [og] {suit} [[og] {suit}] | [med] {suit} (øvst | sist | på toppen)])
  wish: >-
    ([og] eg (vil ha | ønskjer | vel | seier | byter til) | vil ha | ønskjer | byt til | skift til | det blir | fargen er
    | til) {suit:wish}
  laid: "(<one_rank> [<wish>] | [{suit}] {eight:rank} {suit:wish} | {eight:rank} <wish>)"

intents:
  gabong: ["[eg (har | fekk)] gabong", "gabong gabong [gabong]"]
  gabong_by:
    - "{name} [har | fekk | tok | ropa | ropte | (er ute | gjekk ut) (med | på)] gabong"
    - "gabong [til | på | frå | for] {name}"
  out: ["{name} (er ute | gjekk ut | har gått ut)", "no er {name} ute"]
  i_am_out: ["eg (er ute | gjekk ut)"]
  name: ["det var {name}"]
  next_round: ["ny runde", "del ut"]
  whose_turn: ["kven (gir | deler [ut] | byrjar | startar)"]
  what_lies: ["kva ligg (på bordet | øvst)", "kva farge er det"]
  me: ["[det var] (eg | meg)"]
  nobody: ["ingen", "falsk alarm", "ingenting"]
  rather_name: ["nei [det var] {name}"]
  points: ["[<holder>] <total>"]
  hand: ["[<holder>] [berre] <groups>"]
  bare_points: ["[<holder>] {signed:points}"]
  long_hand: ["[<holder>] <groups> [og] <groups> [[og] <groups> [[og] <groups>]]"]
  rather_hand: ["nei (<total> | <groups>)"]
  more_cards: ["(og | pluss) <groups> [til]"]
  correct:
    - "(rett | endre) {name} [til] <total> [<in_round>]"
    - "(rett | endre) {name} <in_round> til <total>"
    - "(rett | endre) runde {number:round} {name} [hadde] <total>"
    - "[nei] {name} (hadde | fekk | skulle ha) <total> [<in_round>]"
    - "[nei] {name} hadde <groups> [<in_round>]"
  correct_out: ["[nei] {name} (gjekk ut | var ute) [{way_out}] <in_round>"]
  set_total:
    - "{name} (har | skal ha) <total> (totalt | til saman | i alt)"
    - "sett {name} til <total>"
  check:
    - "sjekk [gabong] <groups> (på | mot) [<a>] [{suit}] {rank:top}"
    - "(er <groups> | sjekk om <groups> er) gabong på [<a>] [{suit}] {rank:top}"
  card_does: ["kva (gjer | betyr | tyder | skjer med | skjer når (ein | eg | nokon) legg) <asked>"]
  card_worth:
    - "(kor mange poeng | kor mykje | kva) (er | gir | tel | kostar) <asked> [verd | verdt | verde]"
    - "kva er verdien (på | av) <asked>"
  rule:
    - "kva er (straffa | straffene | [eit] straffekort) [for {topic}]"
    - "kor mange (straffekort | kort) [får (ein | eg)] for {topic}"
    - "er det lov {topic}"
    - "(kor mange poeng | kor mykje | kva) (er | gir) {concept:topic} (verd | verdt)"
    - "kor mange poeng (er | gir) {concept:topic}"
    - "kva (kostar | skjer ved) {topic}"
    - "når får (ein | vi | eg) straffekort"
    - "kva (er | betyr | skjer ved) {concept:topic}"
    - "korleis (tel vi | blir det telt) {scoring:topic}"
  play: ["[[eg] (legg | spelar | kastar) | eg tek] <laid>"]
  typed_play:
    - "[eg (legg | spelar | kastar)] ([<a>] {rank} [<wish>] | {rank} {suit} | <card> [og] <cards> [og] <cards>)"
  rather_play: ["nei <laid>"]
  wish: ["[nei] (<wish> | {suit:wish})"]
  draw:
    - "([eg] trekk | eg (trekkjer | trekker)) [eit kort | eitt kort | kort | inn | {debt} [kort]]"
    - "eg (må trekkje | tek eit kort)"
  small_talk: takk
  pass: ["pass", "passar", "eg (passar | seier pass | melder pass)"]
  challenge:
    - "[det er | det var] (juks | fusk)"
    - "juks juks | juksemakar"
    - "[eg trur] (du | han | ho | {name:accused}) juksar"
    - "{name} ((ropar | seier) juks | syner | utfordrar)"
    - "eg (syner | utfordrar)"
  penalty:
    - "[eit | eitt] straffekort [til | på] {name}"
    - "({name} (får | skal ha) | gi {name}) [eit | eitt] straffekort"
  penalty_who: "[eit | eitt] straffekort"
  play_what: "eg (legg | spelar) {suit}"
  missing_rank: "[<a>] {rank}"
  add_computer: ["legg til ein (datamaskin | dataspelar | robot)"]

hints:
  gabong: "Gabong!"
  out: "{name} er ute"
  points: "fem og tjue poeng"
  hand: "to toarar og ein femmar"
  check: "sjekk fire og fem på ni"
  draw: "trekk"
  pass: "pass"
  challenge: "juks"
  penalty: "straffekort til {name}"
