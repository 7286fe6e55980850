# Everyday wordings for Gabong. See common.yaml.
lists:
  pair: {2: "par, ett par i, et par i, eit par i, ett par med, et par med, begge, båda, dobbel, dubbla", 3: "tress, triss, tress i, triss i"}

rules:
  drawing: trekker | (plukker | plukkar | plukke | plockar | plocka | tar | ta) (opp | inn)
  lay: >-
    (legger | spiller | kjører | tar | sier | kaster | kastar | hiver | hiv | slenger | slengjer | slänger | smeller | smäller
    | klasker | dunker | setter | sätter | kommer med | går med | svarer med | svarar med | følger med | prøver | provar | hivar | kliner til med)
    [på | ut | ned | i] [med]
  laying: >-
    [<we>] <lay> | <so> <lay> <we> [på | ut | ned] [med] | <we> <will> <lay> | <so> (kommer | er | har du | har dere | får du)
    | her kommer [det] | {name:speaker} <lay> | <we> (blir kvitt | blir av med | kvitter meg med)
  card: "[<a>] {suit} {rank} | [<a>] {rank} i {suit}"
  wish: >-
    [og] ([<we>] (vil ha | ønsker [meg] | velger | sier | bytter [farge | färg] [til] | ber om | krever) | <so> (vil <we> ha | blir det | bytter <we> [farge | färg] til | er det)
    | det blir | vi spiller | (ny farge | ny färg | fargen | färgen | farge | färg) [er | blir]) {suit:wish} [som <holds>] | [og] {suit:wish} <holds>
  holds: gjelder | gjeld | gäller
  holder: >-
    (jeg | han | hun | {name}) (har | fikk | hadde | hade | får | sitter [igjen] med | satt [igjen] med | (endte | ender | endar | enda | havnet | havner | landet | lander | landar | landade | hamnade | hamnar) på | kommer (til | på) | tar)
    [hele | hela | heile] | <so> (har | fikk) jeg | <it_is> | det blir | <so> blir det | hele | hela | heile | rundt | cirka | ca | ungefär | (skriv | sett | sätt | noter) [opp] | (totalt | til sammen | til saman | sammanlagt | summen er)
  of_mine: "[blank | blankt | rett ut | jämnt | totalt | til sammen | til saman | sammanlagt | i alt | igjen | kvar | på (hånda | hånden | handa | handen | hand) | (på | til | for) meg]"
  group: "[<a>] {rank} i {suit} | {many} {suit} {rank_plural:rank} | {many} (stykker | stycken | stk) {rank_plural:rank}"
  showing: (jeg (har | fikk) | (har | fikk) jeg) [<a>] ({rank} | {suit})  # after a "gabong", the cards that make it
  plus: "og så har jeg | og så | samt | plus"
  part: ["{many}", "{signed:points} [poeng]", "[<a>] {rank}", "{suit:wish}", "<wish>", "{suit}", "{suit} {rank}"]
  no_cards: >-
    er ute | gikk ut | går ut | har gått ut | er (ferdig | tom) [for kort] | (vant | vann) [runde] | har (slut | slutt) på kort
    | har ikke (flere | fleire | fler | mer) kort | har (ingen | inga) kort [igjen | kvar] | (la | lade | har lagt) [på | ned] ([sitt] siste kort [sitt] | sitt siste) | (tok | tar) runde
    | (er | var) (kvitt | av med) [alle] kort | har (vunnet | vunne | vunnit)
  about_false_gabong: gabong (var | er) (falsk | ugyldig | ogiltig) | gabong (stemte | stämde) ikke

intents:
  gabong: "(<it_is> | <we> (har | fikk | tar) | <so> (har | fikk) jeg) gabong | gabong (på | for | til) meg | gabong på (deg | dere | er)"
  gabong_by:
    - "gabong [<it_is>] {name} [<no_cards>] | (<it_is> | <so> (har | fikk)) ({name} [som (har | fikk | ropte | tok | gjorde)] gabong | gabong (på | for | til) {name})"
    - "{name} [har | fikk | gjorde] gabong | {name} (gabonger | gabongar | gabonget | gabongade)"
  out: "{name} <no_cards> | <so> (er | var | gikk | går) {name} (ut | ute | ferdig) | <it_is> {name} som <no_cards> | {name} ute"
  i_am_out: "jeg <no_cards> | <so> (er | var | gikk) jeg (ut | ute | ferdig)"
  me: "<it_is> (meg | jeg) [som ropte] | meg"
  nobody: "<it_is> (ingen | ingenting | inget) | glem det | glöm det | (bare | berre) (tull | tulla | skoj)"
  points: "[<holder>] <total> <of_mine> | <total> (på | til | for) {name}"
  hand: "[<holder>] <groups> <of_mine>"
  bare_points: "[<holder>] {signed:points} <of_mine> | {signed:points} (på | til | for) {name}"
  correct:  # without "poeng"
    - "[nei] {name} (hadde | hade | skulle ha) {signed:points} [<in_round>]"
    - "(rett | rätta | endre | ändra) {name} [til] {signed:points} [<in_round>]"
  play: "[<laying>] [både] <laid> [på | oppå | til deg | på (den | bordet | toppen)] | <laying> <card> [<wish>] | <card> <lay> <we> | [<laying>] {many} {rank_plural:rank} (først | fyrst) {suit} [og] [sen | sedan | deretter] {suit}"
  typed_play: "[<laying>] ([<a>] {rank} [<wish>] | {rank} {suit} [<wish>])"
  draw:
    - "([<we> [<will>] | <so> [<will>] jeg | må] <drawing> | <so> <drawing> [jeg]) [inn | opp] [[<a> | {debt}] [nytt] kort | <a> | {debt}]"
    - "<we> [<will>] (tar | ta) [<a> [kort]] (fra | ur) (bunken | stokken | högen | leken | kortleken)"
    - "(jeg <will> | <so> <will> jeg | <so> | måste) drar [jeg] [<a> [nytt] kort | kort]"
    - "(<we> [<will>] (tar | ta | ha | trenger | plukker | plockar) | <so> tar jeg | gi meg) <a> [nytt] kort | (nytt kort | <a> kort) [til meg] [takk]"
  play_what: "[<laying>] {suit}"
  pass: "[jeg [må] | <so>] (passer | passe | passa | står over) [jeg] | [jeg (sier | melder)] pass"
  challenge: "(<it_is> | det der er) (juks | fusk | bløff | bluff) | [jeg tror] (du | {name:accused}) (bløffer | bløffar | bluffar | lyver | lyg | ljuger) | bløff | bluff"
  penalty: "{name} (må ha | skal få | må ta | må trekker) [<a>] (straffekort | straffkort) | (straffekort | straffkort) for {name}"
  false_gabong:
    - "[nei] [<it_is> | {name} (hadde | hade | har | ropte)] [en] (falsk | falskt | feil | ugyldig | ogiltig) gabong [(på | for | til | fra) {name}]"
    - "[nei] ((<it_is> | {name} (hadde | hade | har)) (ikke | ingen) gabong | gabong [til {name}] (var (falsk | feil) | (stemte | stämde | stemmer | stämmer) ikke)) [likevel]"
    - "[nei] den var falsk"
