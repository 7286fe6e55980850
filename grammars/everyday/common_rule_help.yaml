# The key words of questions about the rules of either game. See common_questions.yaml.
lists:
  unit: {points: "poeng, poengene, poenga"}
  # What a rule is called. With a question round it, that is enough.
  rule_name:
    likt: likt
    hageluking: hageluking, hagelukinga, hagelukingen, luking
    advance: forhåndsmelding, førehandsmelding, förhandsgissning, förhandsmelding, melding, melder, forhåndsmelde
    gris: gris, grisen
    counting: drikkerunde, drikkerunden, drikkerunda, drickrunda, drickrundan, tellingen, tellinga, teljinga, räkningen
    gabong: gabong
    false_gabong: falsk gabong, feil gabong, gabong feil, gabong (uten | utan) [å ha]
    cheating: juks, juksing, fusk, jukse, jukser, juksar, fuska, fuskar, bløffe, bluffa, syne, syna
    run: fire på rad, fire i rad, fire like, fire likt
    penalties: straff, straffen, straffa, straffene, straffet, straffekort, straffkort
    out_of_turn: (utenfor | utanfor | utanför | utenom | utanom) [sin] tur, feil tur
    touching: (røre | rører | röra | rör | ta på | se på | titta på) kort
    scoring: poengregning, poengrekning, poengsystemet, poängräkning, poängräkningen, poengberegningen
  # Each of these is found by its last key word, which comes after those that the rule `about_rule_help` gives.
  t_empty: {empty: "tomt, tom"}
  t_emptied: {emptied: "tomt, tom, drukket opp, druckit upp, tømmer, tömmer"}
  t_loss: {loss: "bommer, bommar, bom, missar, feil, taper, tapar, förlorar"}
  t_how_much: {loss: drikker}
  t_deck_empty: {deck_empty: "tom, slutt, slut, brukt opp"}
  t_last_card: {last_card: "gå ut, går ut, avslutte, avsluta, siste kort"}
  t_hands: {hands: "mine, mina, egne, eigne, egna"}
  t_no_phone: {hands: "mobil, telefon"}
  t_sitting_out: {drink: "står over, hopp over, slippe, sleppe, slippa, drikker opp, drikker alt, drikker allt"}
  t_no_drink: {drink: drikker}
  t_winning: {scoring: "vinne, vinna"}
  t_refill: {refill: "fylle, fylla, fylles, fyllast, fyllas, påfyll, etterfylle"}
  t_amount: {amount: "fylle, fylla, fullt, i glass"}
  t_glass: {glass: "glass, boks, burk"}
  t_drink: {drink: "alkohol, vann, vatn, vatten, brus, läsk, alkoholfritt, saft, edru, nykter"}
  t_equal: {equal: "likt, like, samme, same, samma"}
  t_twins: {twins: "bunker, bunkar, högar"}
  t_ace: {ace: "høyeste, høgaste, högsta, laveste, lågaste, lägsta, størst, minst, høy, hög, lav, låg, høyt, høgt, högt, høyest, høgast, högst, lavt, lågt, lavest, lågast, lägst"}
  t_leaving: {leaving: "går, drar, stikker, sticker, forlater, lämnar"}
  t_dispute: {dispute: "uenige, ueinige, usamde, oense, krangler, kranglar, bråkar"}
  t_decks: {decks: "kortstokker, kortstokkar, stokker, stokkar, kortlekar, lekar"}
  t_players: {players: "spillere, spelarar, spelare, deltakere, deltakarar, personer, (kan | må) [vi | man] (spiller | være | vere | vara)"}
  t_counting: {counting: "teller, tel, telle, telje, räknar, räkna"}
  t_scoring: {scoring: "poeng, poengene, poenga, poängen, vinner, vinn, vinne, vinna"}
  t_points: {card_points: "verdt, verd, verde, värda, värd, poeng, verdiene, verdi"}
  t_following: {following: "legger, følge, följa"}
  t_hagefyr: {hagefyr: hvem er du}
  t_deal: {deal: "får, deler, delar, starter, startar, begynner, byrjar, börjar"}
  t_several: {several: "flere, fleire, flera, to like, to likt, to kort, samtidig, samtidigt"}

rules:
  q_tell: >-
    hva (er | betyr | tyder | betyder | innebär | menes | menas | meinast | mener du | skjer | händer | koster | kostar | gir) | hvor (virker | funker | funkar | fungerer | fungerar)
    | forklar | forklare | förklara | (fortell | fortel | berätta) om | regelen | regeln | (når | när) (er | blir | kan | får) | er det (lov | tillatt | tillåtet) | (kan | får) (man | en | jeg | vi)
    | <q_many> (kort | poeng | straffekort | straffkort) [får | gir | er | koster | kostar]
  q_if: "[hva] [skjer | händer | gjør] [jeg | man | vi] (om | hvis | viss | dersom | når | när | ved | vid)"
  q_card: "[en | et] [{suit}] {rank} | {rank_plural:rank}"
  q_worth: verdt | verd | verde | värd | värt | värda

  q_topic:
    - "<q_tell> [for | ved | med] {rule_name:topic} [<q_worth>] | <q_tell> (straff | straffen | straffa | straffet) {rule_name:topic} | {rule_name:topic} (lov | tillatt | tillåtet | betyr | er for noe)"
    - "(når | när | hva | er) [er | regnes | räknas] (glass {t_empty:topic} | {t_empty:topic} glass) | (når | när | kan | får | lov) {t_refill:topic} | hvor (mye | mykje | mycket) [skal | må] {t_amount:topic}"
    - "(<q_which> [slags] | (kan | får | må) [vi | jeg | man] (bruke | använda | ha | drikker (av | ur | fra) | spiller (uten | utan))) {t_glass:topic} | (kan | får | må | lov | greit | går) [drikker] {t_drink:topic}"
    - "<q_if> kort [er] {t_equal:topic} | <q_if> [det] (blir | er | kommer) {t_equal:topic} | <q_if> (flere | fleire | flera | to) {t_twins:topic} | (ess | esset | konge | kongen) {t_ace:topic} [{t_ace:topic}]"
    - "(<q_if> [<q_player> | man | en] ({t_loss:topic} | glass [er] {t_emptied:topic} | {t_emptied:topic} glass)) | hvor (mye | mykje | mycket | lenge | länge) (må | skal) (man | en) {t_how_much:topic} | (når | när) <q_may> (jeg | man | en | vi) (si | rope | ropa) {rule_name:topic}"
    - "<q_if> (<q_deck> | bunken | högen) (er | blir | går | tar) {t_deck_empty:topic} | (kan | får | lov) [jeg | man | vi | en] {t_last_card:topic} (på | med) {rank} | (kan | får | må | lov) (jeg | man | en) {t_sitting_out:topic} | <q_if> (ikke vil | vil ikke) {t_no_drink:topic}"
    - "(hvor (er | finner | finn | hittar | ser) | (kan | får) jeg (se | sjå)) [jeg] (kort {t_hands:topic} | {t_hands:topic} kort) | (har ikke | har ingen | uten | utan) {t_no_phone:topic} | (hva | <q_many>) [<q_points>] [må | skal | krävs] [jeg | man | til | gjør] for å {t_winning:topic}"
    - "<q_if> (noen | nokon | någon) {t_leaving:topic} | <q_if> {t_dispute:topic} | <q_many> {t_decks:topic} | <q_many> {t_players:topic} | hvor {t_counting:topic} (vi | man | en) | {t_hagefyr:topic}"
    - "hvor (<q_count> | telles | regnes | regner | reknar | räknas | får | virker | fungerer | fungerar | funkar) [vi | man | en] {t_scoring:topic} | hvor {t_scoring:topic} (vi | man | en | jeg) | er det (flest | mest | færrest | lavest | lägst | høyest) {t_scoring:topic}"
    - "<q_many> kort [skal] {t_deal:topic} (man | vi | en | alle | hver | kvar | var) [ut | med] | (hva | <q_many>) er kort {t_points:topic} | <q_if> ikke kan {t_following:topic} | (kan | får | lov) [jeg | man | vi | en] <q_lay> [{number} {rank_plural:rank}] {t_several:topic} [kort | {rank_plural:rank}]"
  about_rule_help: "[{game}] <q_topic> [[i] {game}] | hvem {t_counting:topic} [i] {game}"
  about_card_does: >-
    [{game}] (hva (gjør | betyr | tyder | betyder | innebär) <q_card> | hva [skjer | händer] (med | ved | vid | på | etter | (når | när | om | hvis | viss) [<q_lay>]) <q_card>
    | hvor (virker | funker | funkar | fungerer | fungerar) <q_card> | hva <q_card> (gjør | betyr | betyder) | hva (er <q_card> (bra | god | godt) (for | til) | (bruker | brukar | använder | har) (man | en | jeg) <q_card> til) | (forklar | förklara | regelen for | effekt) <q_card>
    | <q_many> kort [må | skal] [man | jeg] (trekker | drar) [for | på | etter] <q_card> | er <q_card> (spesiell | spesialkort | speciell | specialkort)) [[i] {game}]
  about_card_worth: >-
    [{game}] (<q_many> {unit} [er | gir | får | <q_count> | koster | kostar] [for] <q_card> [<q_worth> | gir] | (hva | <q_many>) [er] <q_card> <q_worth>
    | (hva | <q_many>) (gir | <q_count> | koster | kostar) <q_card> | (verdien | verdi | värdet | {unit}) (på | av | for | til) <q_card>) [[i] {game}]
