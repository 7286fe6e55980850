# Everyday wordings for Hageleik with real cards. See common.yaml.
rules:
  guesser: jeg | han | hun | {name}
  miss: bommet | bomma | bommar | bommer | bommade | missade | missa | missar | tapte | tapar | taper | røk | rauk | förlorade | sprakk | sprack
  missed: >-
    [<it_is> | det blir | <so> blir det] (feil | bom | miss | skivebom) [for {name} | på {name} | {name}]
    | <guesser> (<miss> | (tok | hadde | hade | gjettet | gjetta | gissade | tippet | tippa) feil) | <it_is> {name} som (<miss> | (tok | hadde | hade) feil) | <so> (<miss> <guesser> | tok <guesser> feil)
  matched: "[<it_is> | det blir] likt [for {name}] | <guesser> [hadde | hade | fikk | traff | klarte | prickade | gjettet | gjetta | gissade] [på] likt | <it_is> {name} som (hadde | hade | fikk) likt"
  size: >-
    [[og] (<it_is> | det blir | det ligger | (bunken | högen) (er | har | hadde | hade) | [(jeg | vi | dere)] (tell | tel | telle | teller | räkna | räknar) [til] | [<guesser_drinks>] til | med)] [på] [<pile_of>]
    {number} [kort | stykker | stykk | stycken] [i (bunken | högen | haugen)]
  pile_of: "[i] [en | den] (bunke | bunken | hög | högen | haug | haugen | stabel) [med | på | av | som (har | hadde | hade)]"
  guesser_drinks: "[jeg | han | hun] <must_drink>"
  the_deck: stokken | kortstokken | kortleken | leken
  # "Leken er slutt" ends a Norwegian game, and "leken är slut" a Swedish deck.
  woken_weed: >-
    (<the_deck> er | <so> er <the_deck>) (tom | slut | brukt opp) [på kort] [igjen] [hva gjør vi] | (stokken | kortstokken) er slutt
    | (vi er | <so> er vi | det er) (tom | tomme | tomt | slut) (for | på) kort [igjen] | kort er (slutt | slut | brukt opp) | tom (stokk | kortstokk | lek)

intents:
  must_drink: "{name} [du] (må | skal | får) drikker | <so> (må | skal | får) {name} drikker"
  wrong_alone: "<missed> (og | så) [han | hun] <must_drink>"
  start_round: "({name} [du] (må | skal | får) | <so> (må | skal | får) {name}) drikker <size>"
  wrong: "<missed> <size> [for | på | til] {name} | [{name}] {number} [kort] (feil | bom)"
  equal: "<matched> <size> [for | på | til] {name}"
  turn_is: "[<it_is>] {name} [sin] tur"
  right: >-
    [<it_is> | det blir] [helt | heilt] (riktig | treff | träff) [for {name} | på {name}] | det (stemte | stämde | gikk bra | holdt | höll)
    | {name} riktig | <guesser> ((hadde | hade | fikk | gjettet | gjetta | gissade | tippet | tippa) riktig | (klarte | klarade | greide) (det | seg | den) | traff | träffade)
