# Asking to be taught, by key words after the wake word. See common.yaml and voice/language/topics.py.
rules:
  the_rules: regler | reglene | reglar | reglane | reglerna | reglan | reglen | spillereglene | spelereglane | spelreglerna | spilleregler | spelregler
  the_game: spillet | spelet | leken | leiken | {game} | {game} (spillet | spelet)
  explain: >-
    forklar | forklare | forklara | forklarer | förklara | förklarar | lær | lære | lära | lærer | undervis | instruer | instruera
    | forklaring | förklaring | opplæring | innføring | introduksjon | introduktion | intro | gjennomgang | genomgång | instruksjoner
    | instruktioner | bruksanvisning | kræsjkurs | lynkurs | snabbkurs
  played: spiller | spilles | spelast | spelas | leker | leikar
  tried: spilt | spelt | spelat | prøvd | prøvt | provat | testat | testa | (vært | vore | varit) med
  works: virker | verkar | funker | funkar | fungerer | fungerar | foregår | føregår
  newcomers: nybegynner | nybegynnere | nybyrjar | nybyrjarar | nybörjare | er (nye | nya | ny | ferske)
  never: aldri | aldrig | ikke
  taught_game: "{game} [{card_mode:cards}]"
  # "Vi veit ikkje korleis ..." asks too.
  not_knowing: "[(vet | veit | kan | skjønner | forstår | fattar | husker | hugsar | minns) ikke]"
  # Whole sentences come before key words, where "gabong" might be taken for the shout and "skjønner ikke" for help.
  woken_lesson:
    - "[{name} er ny] [<please>] <explain> [oss | meg] [<the_rules> [i | for | til]] [<taught_game>] [for ({name} | oss | meg)]"
    - "(hva | hvor | hvilke | vilka) er <the_rules> (i | for | til) <taught_game> | hva er {game} [for (noe | noko | något | et spill)]"
    - "<we> (skjønner | skjønar | forstår | fattar | fatter) ikke (<the_rules> | <the_game>) | hvor <works> (det | denne) [her]"
    - "hva (gjør | skal) (vi | man | en | jeg) [gjør] i [denne] <the_game> | hvor gjør (vi | man | en) (det | denne) [her]"
  about_lesson:
    - "<not_knowing> [<taught_game>] (<explain> | <the_rules>) [<the_rules>] [<taught_game> | spillet | spelet]"
    - "<not_knowing> [<explain>] hvor ((vi | man | en | jeg) <played> | <played> (vi | man | en | jeg | det | denne)) [<taught_game>]"
    - "<not_knowing> [<explain> | fortell | berätta] hvor ({game} <played> [{card_mode:cards}] | <played> <taught_game> | [det] (spilles | spelast | spelas))"
    - "(vis | visa) (oss | meg) hvor | ingen kan (<the_game> | <the_rules> | denne | det her)"
    - "<not_knowing> [<explain>] hvor (<works> <the_game> | <the_game> <works> | går <the_game> | går det til | <the_game> går til) [{card_mode:cards}]"
    - "<not_knowing> hva (går [{game}] | {game} går) ut på | hva (handler | handlar) [<the_game>] om | hva er {game} [for]"
    - "hva er (målet | poenget | poängen | syftet | meningen | meininga | vitsen) med (<the_game> | denne | det) | hva er målet"
    - "(fortell | fortel | fortelle | fortelje | berätta) om <the_game>"
    - "<never> <tried> [{game}] [før | förut | innan | tidigare] | <newcomers> [{game}]"
    - "(første | fyrste | första) (gang | gong | gång | gangen | gongen | gången) [<played>] [{game}]"
    - "(kan | skjønner | skjønar | forstår | fattar) ikke <the_game>"
  laying: legger | legge | lagt | legges | ligge | ligga | setter | sette | sätta | rigger | rigge | stiller | ställer
  about_lay_out:
    - "<not_knowing> [<explain>] hvor [mange | många] [vi | man | en | jeg | kort] <laying> [vi | man | en | jeg] (ut | opp | fram | frem) [kort] [{game}]"
    - "<not_knowing> [<explain>] hvor [skal] kort <laying> [{game}] | hvor <laying> (vi | man) kort [{game}]"
    - "<not_knowing> [<explain>] hvor [mange | många] [kort] [vi | man | en | jeg] (deler | dele | delar | dela) [vi | man | en | jeg] [ut] [{game}]"
    - "hvor (mange | många) kort (skal | får) (hver | kvar | varje | alle | vi ha | man ha) [{game}]"
    - "hvor (begynner | byrjar | börjar | starter | startar) (vi | man | en) [{game}]"
    - "(oppsett | oppsettet | uppställning | uppställningen | upplägg | upplägget) [{game}]"
  about_special_cards: >-
    [<explain>] (spesialkort | spesialkortene | spesialkorta | specialkort | specialkorten | [kort] (spesielle | speciella) [kort])
    [{game}]
  about_no_lesson:
    - "(slutt | slutte | sluta | stopp | ikke | nok | dropp | skippa | hopp over) (<explain> | forklaringen | forklaringa | förklaringen | forklaringer | förklaringar | tips)"
    - "(vi | jeg) kan (<the_rules> | <the_game>) | (ingen | inga) (tips | forklaringer | forklaringar | förklaringar)"
