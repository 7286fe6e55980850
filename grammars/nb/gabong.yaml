# What can be said in Gabong. The first form of a list's value is the one that the laptop speaks.

lists:
  many:
    2: "to | 2"
    3: "tre | 3"
    4: "fire | 4"
    5: "fem | 5"
    6: "seks | 6"
    7: "sju | syv | 7"
    8: "åtte | 8"
  debt: {2: "to | 2", 4: "fire | 4", 6: "seks | 6", 8: "åtte | 8", 10: "ti | 10", 12: "tolv | 12", 14: "fjorten | 14",
    16: "seksten | 16"}
  pair:
    2: "et par | par i"
  eight:
    8: "åtte | åtter | åtteren | 8"
  topic:
    cheating: "juks | juksing | fusk | å jukse | å syne feil"
    false_gabong: "falsk gabong | feil gabong"
    touching: "å (røre | ta opp) (kortene | korta) [før giveren]"
    out_of_turn: "å (spille | legge) utenfor tur | feil tur"
  way_out: {gabong: "med gabong", plain: "uten gabong"}
  concept:
    gabong: "gabong"
    run: "fire på rad | fire like"
  scoring:
    scoring: "poeng | poengene"

rules:
  a: "(en | et | ett | ei)"
  group: "(({many} | {pair:many}) {rank_plural:rank} | 1 {rank_noun:rank} | [<a>] [{suit}] {rank})"
  plus: "[og | pluss]"
  groups: "<group> [<plus> <group> [<plus> <group> [<plus> <group> [<plus> <group>]]]]"
  total: "{signed:points} poeng"
  holder: "((jeg | han | hun) har | {name} [har])"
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
    | {many} {rank_plural:rank} [[i] {suit} [og] {suit} [[og] {suit}] | [med] {suit} (øverst | sist | på toppen)])
  wish: >-
    ([og] jeg (vil ha | ønsker | velger | sier | bytter til) | vil ha | ønsker | bytt til | skift til | det blir
    | fargen er | til) {suit:wish}
  laid: "(<one_rank> [<wish>] | [{suit}] {eight:rank} {suit:wish} | {eight:rank} <wish>)"

intents:
  gabong: ["[jeg (har | fikk)] gabong", "gabong gabong [gabong]"]
  gabong_by:
    - "{name} [har | fikk | tok | ropte | (er ute | gikk ut) (med | på)] gabong"
    - "gabong [til | på | fra | for] {name}"
  out: ["{name} (er ute | gikk ut | har gått ut)", "nå er {name} ute"]
  i_am_out: ["jeg (er ute | gikk ut)"]
  name: ["det var {name}"]
  next_round: ["ny runde", "del ut"]
  whose_turn: ["hvem (gir | deler [ut] | begynner | starter)"]
  what_lies: ["hva ligger (på bordet | øverst)", "hvilken farge er det"]
  me: ["[det var] (jeg | meg)"]
  nobody: ["ingen", "falsk alarm", "ingenting"]
  rather_name: ["nei [det var] {name}"]
  points: ["[<holder>] <total>"]
  hand: ["[<holder>] [bare] <groups>"]
  bare_points: ["[<holder>] {signed:points}"]
  long_hand: ["[<holder>] <groups> [og] <groups> [[og] <groups> [[og] <groups>]]"]
  rather_hand: ["nei (<total> | <groups>)"]
  more_cards: ["(og | pluss) <groups> [til]"]
  correct:
    - "(rett | endre) {name} [til] <total> [<in_round>]"
    - "(rett | endre) {name} <in_round> til <total>"
    - "(rett | endre) runde {number:round} {name} [hadde] <total>"
    - "[nei] {name} (hadde | fikk | skulle ha) <total> [<in_round>]"
    - "[nei] {name} hadde <groups> [<in_round>]"
  correct_out: ["[nei] {name} (gikk ut | var ute) [{way_out}] <in_round>"]
  set_total:
    - "{name} (har | skal ha) <total> (totalt | til sammen | i alt)"
    - "sett {name} til <total>"
  check:
    - "sjekk [gabong] <groups> (på | mot) [<a>] [{suit}] {rank:top}"
    - "(er <groups> | sjekk om <groups> er) gabong på [<a>] [{suit}] {rank:top}"
  card_does: ["hva (gjør | betyr | skjer med | skjer når (man | jeg | noen) legger) <asked>"]
  card_worth:
    - "(hvor mange poeng | hvor mye | hva) (er | gir | teller | koster) <asked> [verdt | verd]"
    - "hva er verdien (på | av) <asked>"
  rule:
    - "hva er (straffen | straffa | straffene | [et] straffekort) [for {topic}]"
    - "hvor mange (straffekort | kort) [får (man | jeg)] for {topic}"
    - "er det lov {topic}"
    - "(hvor mange poeng | hvor mye | hva) (er | gir) {concept:topic} (verdt | verd)"
    - "hvor mange poeng (er | gir) {concept:topic}"
    - "hva (koster | skjer ved) {topic}"
    - "når får (man | vi | jeg) straffekort"
    - "hva (er | betyr | skjer ved) {concept:topic}"
    - "hvordan (teller vi | telles) {scoring:topic}"
  play: ["[[jeg] (legger | spiller | kaster) | jeg tar] <laid>"]
  typed_play:
    - "[jeg (legger | spiller | kaster)] ([<a>] {rank} [<wish>] | {rank} {suit} | <card> [og] <cards> [og] <cards>)"
  rather_play: ["nei <laid>"]
  wish: ["[nei] (<wish> | {suit:wish})"]
  draw: ["([jeg] trekk | jeg trekker) [et kort | ett kort | kort | inn | {debt} [kort]]", "jeg (må trekke | tar et kort)"]
  small_talk: takk | tusen takk | takk for det
  pass: ["pass", "passer", "jeg (passer | sier pass | melder pass)"]
  challenge:
    - "[det er | det var] (juks | fusk)"
    - "juks juks | juksemaker"
    - "[jeg tror] (du | han | hun | {name:accused}) jukser"
    - "{name} ((roper | sier) juks | syner | utfordrer)"
    - "jeg (syner | utfordrer)"
  penalty:
    - "[et | ett] straffekort [til | på] {name}"
    - "({name} (får | skal ha) | gi {name}) [et | ett] straffekort"
  penalty_who: "[et | ett] straffekort"
  play_what: "jeg (legger | spiller) {suit}"
  missing_rank: "[<a>] {rank}"
  add_computer: ["legg til en (datamaskin | dataspiller | robot)"]

hints:
  gabong: "Gabong!"
  out: "{name} er ute"
  points: "tjuefem poeng"
  hand: "to toere og en femmer"
  check: "sjekk fire og fem på ni"
  draw: "trekk"
  pass: "pass"
  challenge: "juks"
  penalty: "straffekort til {name}"
