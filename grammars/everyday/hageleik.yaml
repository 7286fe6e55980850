# Everyday wordings for Hageleik. See common.yaml.
lists:
  direction:
    up: større, høyt, høgt, högt, oppover, uppåt, higher, mer
    down: mindre, lavt, lågt, nedover, neråt, nedåt, lower, down
    same: likedan, likedant, likeins, likadant, likadan, identisk, jamt, jevnt, jämnt, det samme, det same, detsamma, samme verdi, samma valör
  topic:
    ace: er ess (høyt | høgt | høyest | høgast | högst | lavt | lågt | lavest | lågast | lägst) [eller (høyt | høgt | høyest | høgast | högst | lavt | lågt | lavest | lågast | lägst)]
  far_row: {1: opp, -1: ned}
  dealers_choice:
    any: >-
      du kan (velge | bestemme), velg du, (du | dealer | dealeren | dealern) (bestemmer | bestämmer | velger), valgfri,
      valfri, hvilken som helst, hva som helst, den største [bunken], (største | största) (bunken | bunke | högen)

rules:
  pick: >-
    <say> | går | velger | (satser | satsar) | (prøver | prövar | provar | tester | testar | forsøker | försöker)
    | (gjetter | gjettar | gissar | tipper | tippar) | (sjanser | sjansar | chansar | gambler | gamblar) | (safer | safar | safear)
    | (tenker | tenkjer | tänker | føler | kjenner | känner) | (holder | håller | lander | landar | ender | slår til | smeller til | dundrer | prøve | drar til [med] | slenger | hiver)
    | (spiller | legger | vedder | veddar | setter | sätter | stikker | gønner | gunner | drar | kliner til | klinker til | peiser på)
  to_pick: >-
    ta | gå | si | velge | kjøre | ha | satse | satsa | prøve | prova | pröva | teste | testa | gjette | gissa | tippe | tippa
    | sjanse | chansa | gamble | safe | spille
  pick_for: "[meg | oss] [på | for | med | til] [at det (blir | går | er)]"
  choosing: >-
    ([<we>] <pick> | <so> <pick> <we> [til] | (<we> <will> | <so> <will> <we> | må | la oss | låt oss | lat oss | <we> (kan | tør | våger | vågar | skulle vilja)) <to_pick>
    | <we> (har lyst (til | på) | er nødt til | er tvungen | blir nødt til | kommer [til] | bestemmer meg for | bestämmer mig för | er sugen på)) <pick_for>
    [(å | og) (<to_pick> | <pick>) <pick_for>]
    | gi meg | kan jeg få | mitt (valg | val | svar) er | (må | får) (bli | være) | det (lutar åt | heller mot | bikker mot)
    | <we> er [ganske | helt | rätt | veldig] (sikker | säker) på | <we> har (trua | troen | tro | en følelse | en känsla | feeling) [på | for | av] | <we> (setter | sätter | sett | satser | satsar) (alt | allt) på
  lead_in: "<choosing> | {name:speaker} (<pick> | <will> <to_pick>) <pick_for>"
  way: "[et | en] {direction} (kort | verdi | valör)"
  # These need a move with "på" or "enn" after them: "det er over ti" is talk.
  saying: >-
    det (er | går) | <so> (er | går) det | [<we> (tror | tipper | gissar | sier) [at]] (neste [kort] | det | den) (er | blir | går | kommer) [noe | noko | något | et kort]
    | jeg (skal | vil | må) | <we> <pick> (safe | trygt | säkert | sikkert | det trygge | en sjanse | en chans | sjansen) (og <pick> [på | for] | på | med)
  "on": mot | fra | enn | som
  pile: <card_in_row>
  the: den [der | her] | det [der] | denne [her] | (bunken | högen | haugen) med | han | hun
  sort: lille | vesle | lilla | store | stora | gamle | gamla | fine | fina | gode | goda | ensomme | ensamma | stygge | fula | dumme | dumma
  card: "[<the>] [<sort>] [{suit}] {rank} [bunken | högen | [som ligger] i (hjørnet | hörnet | midten | mitten) | der (oppe | nede | borte | uppe | nere | borta)] | [<the>] {rank} [i | av] {suit} | [<the>] {rank} [<the>] | (en | et) [{suit}] {rank}"
  row: "[på | i] ({row_edge:row} [rad] | rad [nummer] {number:row} | {nth:row} rad | (lengst | längst | helt) ({row_edge:row} | {far_row:row}))"
  column: "[i] ([helt | lengst | längst] [til | i] {column_edge:column} [hjørne | hjørnet | hörn | hörnet] | kolonne [nummer] {number:column} | {nth:column} (kolonne | kort) | [kort] nummer {number:column})"
  place: "[<the> | kort | bunken | högen] (<row> [og] <column> | <column> [og] <row>)"
  card_in_row: "[<the>] [{suit}] {rank} (<row> [<column>] | til {column_edge:column} | [i] kolonne {number:column}) | <the> {row_edge:row} {rank} [til {column_edge:column}]"
  # Between the pile and the direction: "toeren, den går opp".
  then: "[og] ([<we>] <pick> [<we>] [på | for] | (den | det) (går | blir | skal | må) [gå] | [<so>] blir det | <we> <will> <to_pick> | <will> <we> <to_pick> | skal | må)"
  move: "{name:speaker} <pick> [på] <pile> [<then>] <way> | <saying> <way> <on> <pile> | (noe | noko | något | nåt) <way> [<on>] <pile> | [<choosing>] [på | fra] <pile> [<then>] <way> [med den]"
  part: ["[<choosing>] <way> [på]", "[<choosing> | ta] [på] <pile>", "{suit}", "{number}", "rad {number:row}", "kolonne {number:column}", "[til] {column_edge:column}", "{row_edge:row}"]
  # In a correction it is listened for as readily as a part, or "nei, opp på fire" would be heard as "nei, på fire".
  said_anew: "{direction} på {rank}"
  # Talk that sounds like a move. Word by word it would cost so much more that it would be written down as the move.
  sounds_alike: "<we> (skal | må | går | stikker) (opp | ned) <toilet>"
  compound: "{rank} (bunken | högen)"
  drained: "drukket (opp | ut | ur) [alt | allt | hele | hela] [glass]"
  is_empty: "[helt | heilt] (tomt | tom | tørt | tørr) | urdrucket | utdrukket | slut | slutt | ferdig"
  also_talk: "jeg (orker ikke | gir opp | passer | passar) | pass"
  # A move that names no card but by a number is an amount too: "aksjen fall, ned på ti".
  amount: "{direction} [<on> | enn | som] <numeral> | <numeral> {direction}"
  table_matter: "ikke {direction}"
  must_drink: "[(skal | må | får)] drikker"

intents:
  direction: "[<choosing>] {direction} [<on>] | [<choosing>] <way> <on>"
  pile: "<choosing> [på] <pile>"
  advance: "[jeg] (melder | forhåndsmelder | førehandsmelder | förhandsgissar | förhandsgissa) [på] <way>"
  count: "(nummer | <it_is> | (vi er | <so> er vi) på) {number}"
  empty:
    - "(det er | <so> er det | <so> var det) [helt | heilt] (tomt | slut | tørt) [i glass [mitt] | for meg] | (helt | heilt) tomt | (tomt | slut) i glass | klar | [det (er | finns)] (inget | ingenting | ikke noe) (kvar | igjen) [i glass] | [jeg er] ferdig med (glass | ølen | øla | den) | alt er (nede | nere)"
    - "((jeg | han | hun) er | <so> er (jeg | han | hun) | <so> var jeg | [mitt] glass [mitt] er | <so> (er | var) glass [mitt] | (den | min) er | glass) <is_empty>"
    - "[(jeg | han | hun) [har] | <so> har jeg] (<drained> | (tømt | tømte | tömde | bånna | bunnet | styrta | styrtet | svept | svepte) (glass | den | det) [mitt]) | glass (hans | hennes | hennar) er <is_empty> | jeg har (tømt | tomt [glass])"
    - "ferdig [drukket] | jeg (er | var) klar | urdrucket | utdrukket | oppdrukket | uppdrucket | drukket | alt er (borte | drukket) | (tom | tomt) (glass | flaske | flaska | boks | burk) | [<it_is>] ikke (mer | en dråpe) igjen [i glass]"
  empty_named:
    - "{name} (er (<is_empty> | klar) | [har] <drained> | har (tomt | tømt) [glass [sin]] | (tømte | tömde) [glass [sin]]) | <so> (er | var) {name} <is_empty>"
    - "(glass til {name} | {name} (sin | sitt) glass) er <is_empty> | [det er] tomt (hos | for | hjå) {name}"
  count_done: "[vi (er | har) | <so> (er | har) vi] (ferdig (telt | talt | räknat | å telle | med å telle | med tellingen | med teljinga) | (telt | talt | räknat) (ferdig | klart)) | (tellingen | tellinga | teljinga | räkningen) er (ferdig | over | klar | slut)"
  sit_out:
    - "[jeg | {name} | <so>] [<will>] (står | hopp) [jeg] over [denne | den [her | der]] [runde]"
    - "(denne | den [her | der]) [runde] (står | hopp) jeg over"
    - "(jeg | {name}) ((gir | ger) (meg | seg | opp) | passer | passar | avstår | kaster inn håndkleet | (melder | sier) pass [på denne [slurken | runde]]) | <so> gir jeg (meg | opp)"
    - "jeg (dropper | droppar | skipper | skippar) [denne | den [her]] [runde] | jeg (passer på | passar på | avstår fra) (denne | den [her]) [runde]"
    - "[jeg] (orker | kan | vil) ikke (mer | drikker [mer]) | jeg orker ikke | pass"
  drinks:
    - "nei [nei] [<it_is>] {name} [som] (<must_drink> | (rakk | hann) [det] ikke | ikke (rakk | hann) [det] | var for (sen | sein | treg)) | nei [nei] <it_is> {name} sin tur [til] å drikker"
    - "(nei | feil) [<it_is>] {name} [[som] <must_drink> | sin tur] ikke (meg | jeg | {name:other}) | (nei | feil) (<it_is> | det (skal | skulle | må) (være | vere | vara)) {name} [sin tur]"
    - "[nei] [<it_is>] ikke (meg | jeg | {name:other}) [men] <it_is> {name} | nei ikke (<them> | jeg | {name:other}) [men] {name}"
    - "<it_is> {name} som (<must_drink> | ikke (rakk | hann) [det]) | {name} (skal | må) drikker ikke (meg | jeg)"
  caught: "{name} <must_drink> | <it_is> {name} som <must_drink>"
  name: "<choosing> {name} | {name} <must_drink>"
  names:
    - "[<choosing> | <it_is> | det blir] {name} [og | pluss | plus | samt | med | og (<choosing> | <so> <pick> <we>)] {name} [[dere | de] [to] <must_drink> [opp] | dere to | skal få | får (den [her] | denne | smake | smaka | æren | äran)]"
    - "{name} [det blir | <choosing>] (du | deg) og {name} [<must_drink>] | [<choosing> | det blir] (du | deg) {name} og [du | deg] {name} | {name} og (du | deg) {name} | {name} du <must_drink> og [du | deg] {name}"
    - "[<choosing>] {name} og {name} ikke {name:other} | en til {name} og en til {name} | {name} får den (ene | eine | ena) og {name} [får] den (andre | andra)"
    - "{name} (<must_drink> | får en | får ta en) og {name} [<must_drink> | får en] | (først | fyrst) {name} [og] (sen | sedan | deretter | etterpå | så) {name} | de [to] som <must_drink> (er | blir) {name} og {name}"
    - "(drikker | både | <we> (peker | peikar | pekar) på | det går ut over | (slurkene | straffen | den | denne) går til) {name} og {name} | <we> (gir | deler ut) [den | det] til {name} og {name} | <we> vil (at | å) {name} og {name} <must_drink>"
  start_round: "{name} <must_drink> [tell | telle | räkna] til {number}"
