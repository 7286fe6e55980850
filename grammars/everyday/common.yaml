# Everyday wordings for every game. They are written once, in bokmål, and common_dialects.yaml lets the other
# languages and the dialects match them. Fillers may come between any two words.
lists:
  rank:
    1: ener, eneren, einar, einaren, etta, ace
    2: toern, toarn, tvåan, tvåa
    7: sjuern, sjauar, sjauaren, syvern
    9: niern, niarn
    10: tiern, tiarn
    11: knekta, jack, gutten, bonden, pojken
    12: dronning, dronninga, dronningen, dronningi, drottning, drottningen, queen, kjerringa, kärringen, frua, tanten
    13: king, kingen, konga, kungen, gubben
  rank_plural: {1: "esser, ässar, essene, essen, enere, ettor", 11: knektene, 12: "damar, dronninger, dronningar, drottningar, damene", 13: kongene}
  suit: {S: spaden, H: "hjerteren, hjärtern", D: "ruteren, rutern", C: "kløveren, klövern"}

rules:
  we: jeg | vi
  # A verb may have its subject on either side, but before it only after "da" or the like: "er det …" is a question.
  conjunction: og | så | men | for | fordi | (siden | sidan) (det | den | <subject>) | ettersom | eftersom | mens | medan
  now: nå | der  # a verb and then its subject may follow; after "så" or "da" that is a story
  subject: "jeg | vi | han | hun | {name}"
  # As a clause of its own, it makes the command somebody else's opinion.
  opinion: mener | synes | synest | tycker | tror | sier | vil ha
  quoting: "{name} <opinion> | <opinion> {name}"
  numeral: "{number}"
  you: du | dere
  us: vi | oss
  speaker: jeg | meg
  inside: i  # far oftener than a dialect's "eg"
  article: en | et
  third_person: han | hun | de
  either: eller
  # What follows such a question is its answer: "kva la du? Hjarter dame".
  wants_answer: hva | hvem | hvor | hvorfor | kvifor | varför | hvilken | vilken | når | när | du
  that_is: altså | alltså | altso
  excuse: sorry | sori | unnskyld | orsak | beklager | förlåt | ursäkta
  # A request that ends in the wake word needs no comma: "kan du hjelpe oss Hagefyr".
  asking_you: (kan | kunne | kunde | vil | gidder | hører | høyrer | hör | er) du
  # It ends a story about the past: "sist bomma eg, men no tek eg …".
  but_now: (men | så) (nå | denne (gangen | gongen | gången) | den her (gangen | gången))
  # It begins a clause that takes the force out of the command before it.
  doubt: >-
    (men | eller) [kanskje | kanske] ikke | ikke sant | eller (hva | hur) | særlig | særleg
    | (husker | hugsar | minns | tror | synes | synest | tycker) (du | dere) | (har | vil) (noen | nokon | någon)
    | (har jeg | jeg har) (hørt | høyrt | hört) | (hørte | høyrde | hörde) jeg | om (det | den | <subject>)
  # Other words that show a command to be about the game: "eg angrar, det var feil kort".
  table_matter: >-
    kort | bunke | bunken | högen | trekket | draget | spillet | spelet | spilt | spelt | spelat | spillingen | runde | greia | feil
    | {rank_noun} | {suit} | dama | kongen | knekten | retning | ord | person | jeg (sa | mener) | <toilet> | <errand>
    | tur | stol | plass | plats | for (mye | mykje | mycket) | kvalm
  errand: på (butikken | affären | kiosken) | (hente | hämta | kjøpe | köpa) [en | et] (noe | noko | något | nåt | øl | mer | glass | drikke | drink | brus | läsk | vin | vann | vatn | vatten | mat) | ta en telefon | ringe | ringa
  # Commands that are everyday phrases too. Beside other talk they are about that: "eg gjev opp, korken sit fast".
  also_talk:
    - "<we> (angrer | ångrar) | [<we>] (ta | tar) (det | den) tilbake"
    - "((<we> | {name}) har | <it_is>) <a_break> | {new_name:new} (blir | vil (være | vere | vara)) med"
    - "vi (kjører | går videre)"
  # With the wake word, a command may stand among unknown words, but not if it ends so and they follow: "stopp musikken".
  open_ended: >-
    går | gikk | skal | må | er | ferdig | borte | spiller | kommer | start | starta | kjør | gå | stopp | stoppa | stans
    | vent | feil | hva | hvor | igjen | neste | poeng | pause | reiser | drar | tilbake | backa
  so: da | så | nå | der | her
  it_is: det (er | var) | <so> (er | var) det
  will: skal | vil | må | får
  say: sier | tar | kjører | tror | roper | ropar
  # What may come before any command.
  lead: >-
    <we> <say> | <so> <say> <we> | <we> (må | får | vil) si | <so> (må | får) <we> si | <we> tror (at | å | det er | det blir)
    | det blir | <so> blir det | det (må | får) (bli | være | vere | vara) | <so> (må | får) det bli | <we> (mener | sa jo) | (magefølelsen | magekjensla | magkänslan | magen | noe | noko | något) sier [meg]
    | <we> (tenker | tenkjer | tänker | føler | känner | antar | regner med) [at | å]
  please: kan (du | vi | jeg) [få] | (kunne | kunde) (du | vi) | <we> (vil | må | trenger [å]) | la oss | lat oss | låt oss
  # What may be said again in a correction, a line for each kind.
  part: ["[<it_is> | det blir] {name}"]
  # An unknown word is split where its parts are one of these.
  compound: >-
    {suit} {rank} | {suit} {rank_plural} | {number} [poeng] | {direction} på | tomt glass | står over | hopp over
    | {game} <the_rules> | ferdig (telt | talt) | kom igjen | ja da | nei da
  # No newcomer is called so.
  function_word: >-
    <we> | du | han | hun | det | den | en | et | er | var | har | på | til | med | og | i | at | om | som | min | din
    | sin | for | av | etter | alle | noen | tror | vil | skal | må | også | tilbake | meg | deg | oss
  a_break: "[seg | meg | oss] [en | (to | fem | ti) (minutter | minutters | minutt | minuter | minuters)] [liten | lita | kort | kjapp | snabb | litt] pause"
  toilet: på (do | dass | toa | toalettet | toaletten | muggen | badet) | [ut og] (tisse | pisse | kissa | pissa | røyke | røyker | röka | röker)
  a_while: litt | en stund | et tag | et (øyeblikk | augneblink | ögonblick)
  duration: <a_while> | [en] (halvtime | halvtimme | time | timme | kvarter | kvart | minutter | minutt | minuter)
  minutes: (på | i) {number} (minutter | minutt | minuter | min)
  toilet_only: do | dass | toa | toalettet | toaletten | pause | badet | røyken | røykinga | röken | kjøkkenet | kjøkenet | köket | butikken | affären | baren | balkongen
  them: han | hun | meg
  last: "[det | den] siste [der] [trekk | drag | trekket | draget | kort | runde | gjettet | gissningen] | (det | den) [der] [kort | trekket | draget] | trekket | draget | kort"
  seat: >-
    [[og] [han | hun] (sitter | skal sitte | setter seg | sätter sig | kommer [inn | in]) | (sett | sätt) <them> [inn | in]]
    [rett | direkt] (etter | bak | bakom | ved siden av | ved sida av | bredvid | til venstre for | til venstre om) {name}
    | [[og] [han | hun] (sitter | skal sitte) | (sett | sätt) <them> [inn | in]] (mellom | mellan) {name} og {name:before}
  joins: >-
    (blir | bli | vil bli | skal bli | vil (være | vere | vara | vær | va) | skal (være | vere | vara | vær | va) | henger seg
    | hänger | spiller | vil spille | slenger seg) med [<we_play>] | (hopper | hoppar) (inn | in) [i spillet]
    | (går med | kommer (inn | in)) <we_play>
    | (skal | vil) (spille | spiller) | joiner | joinar | vil (joine | joina) | ansluter
  we_play: i (spillet | spelet | leken | leiken) | og spiller | [fra] nå

  woken_undo: >-
    [du] (hørte | tok | misforsto | misforstod | missförstod | oppfattet | oppfatta | uppfattade | skjønte) [meg] feil
    | [det (var | er | blir)] feil [kort | bunke | hög | trekk] | du (misforsto | misforstod | misforstår | missförstod | missuppfattade | bommet | bomma)
    | (jeg | vi) sa (noe | noko | något | nåt) (annet | anna | annat) | (omgjør | reverser | nullstill) <last>
    | (jeg | vi) (sa | mente | meinte | menade) ikke | det var ikke [det] (jeg | vi) (sa | mener) | (jeg | vi) (sa | mener) ikke det | det sa (jeg | vi) ikke
    | ingen sa (det | noe | noko | något) | (stryk | slett | fjern | ta (bort | vekk) | legg tilbake | glem | gløym | glöm | annuller | radera) <last>
    | (legg | legger | putt | stoppa) <last> tilbake [i (stokken | bunken | leken | kortleken)] | gjør om | (gå | spol | spola) tilbake | (angrer | ångrar) | det (stemmer | stämmer) ikke | det var ikke (meningen | meininga | riktig)
    | det (telte | teller | gjelder | gjeld | gäller | gills | räknas) ikke
  woken_pause: >-
    (vent | vänta | stopp | stoppa | stans | stanna | hold an | hald an | håll an | hold opp | frys) [litt | en stund | spillet | spelet]
    | (hold | hald | håll) (spillet | spelet) | vent på (meg | oss) | vent til {name} (kommer | er tilbake)
    | [vent | vänta | gi oss] (et (øyeblikk | augneblink | ögonblick | sekund | tag) | (et | to | fem | ti) (minutt | minutter | minuter))
    | vi tar (fem | ti) (minutter | minutt | minuter) | <we> er straks tilbake | ro [deg] ned
  woken_unpause: >-
    (start | starta | kjør | spill | gå) [igjen | videre | på] | <we> er (tilbake | klare | klar | redo | klara | her)
    | (alle er | nå er <we> | nå er alle) (tilbake | klare | redo | klara | her) | <so> kan vi (spiller | starte | starta | begynne | börja) | klar | klare | redo | (sett | sätt | kjør) (i gang | igang) | videre
  woken_leave:
    - "{name} (må | skal | går | gikk | er) [gå] <toilet> [<skip> <them>]"
    - "{name} (må (gå | dra | stikke | sticka | åka | reise) | går | gikk | har (gått | dratt | reist | stuckit | åkt | sovnet | sovna | somnat) | drar | dro | reiser | stikker | stikk | stakk | sticker | stack | åker) [hjem | heim | hem | ut] [<skip> <them>]"
    - "{name} (må | skal | går | stikker | sticker) [gå] (ut | bort | vekk | iväg) (en (tur | sväng) | <a_while>)"
    - "{name} (skal (hjem | heim | hem | ut | gå | dra | stikke | sticka | legger seg) | (må | skal) <errand>) [<skip> <them>]"
    - "{name} (er borte | orker ikke mer | har fått nok | er borta | er ute | er vekk | er vekke | sover | søv | gir seg | slutter | sluttar | slutar | pause | hviler | vilar | er ferdig | (er | spiller | vil) ikke [være | vara | vere] [med] [mer | lenger | längre])"
    - "{name} (har (lagt | lagd) seg | legger seg | går og legger seg) | vi (spiller | kjører | fortsetter) (uten | utan) {name}"
    - "<skip> {name} | (ta | sett | sätt) {name} (ut | på pause) | pause {name} | ta (ut | vekk) {name}"
  woken_back:
    - "{name} (er (her | klar | redo | inne | med) | kommer | kommet | vil (være | vere | vara) med | spiller)"
    - "(ta | sett | sätt | legg | få) (med | inn | in | til | tilbake) {name} | (ta | sett | sätt) {name} (med | inn | in)"
    - "{name} er ferdig med pause"
  woken_join:
    - "(legg til | ta med | sett inn | sätt in | ta inn | ta in | meld på | ny (spiller | spelare) [er]) {new_name:new} [<seat>]"
    - "(kan | får) {new_name:new} [få] (bli | være | vere | vara) med [<seat>] | {new_name:new} (går med | kommer (inn | in))"
    - "(sett | sätt | legg | ta) {new_name:new} (inn | in | til | med) [<seat>]"
    - "{new_name:new} (er med | er ny | vil spille | skal spille | skal (inn | in)) [<seat>] | {new_name:new} <seat>"
    - "(vi har fått | det har kommet | det kom) en [spiller | spelare] til (han | hun | som) (heter | heiter) {new_name:new} [<seat>]"
    - "[<we> har (fått | en)] [en] ny (spiller | spelare) [som heter] {new_name:new} [<seat>]"
  woken_switch_game:
    - "([gå | går] (tilbake | over) | backa | bytt | bytte | byta | byt | skift) til ({game} [spillet | spelet] [{card_mode:cards}] | <other_game>)"
    - "(fortsett | fortsette | fortsetter | (held | hald | halde) fram) [med] {game}"
    - "[<we> | <so>] (spill | spille | spiller | spela | spelar) [<we>] {game} [{card_mode:cards}] [igjen | i (stedet | staden | stället) | istället]"
  other_game: "[det] (andre | andra) (spill | spel | spillet | spelet)"
  woken_new_game: "[<please>] (start | starte | starta | begynn | begynne | byrje | byrja | börja) [{game}] (på nytt | om | om igjen | forfra | om fra (start | början)) | ny {game}"
  woken_quit: "(<so> er vi | vi er) (ferdig | klara) med (spillet | spelet | leken | leiken) | (takk | tack) for (i kveld | i kväll | ikväll | i dag | spillet | spelet)"
  woken_reopen_game: "(åpne | opne | öppna) [det] (forrige | førre | förra | siste | senaste) [ferdige] (spill | spel | spillet | spelet)"
  woken_repeat: hæ | hva | hva (var det | sier du) [du sa] | jeg hørte [deg | det] ikke | si [det] igjen
  woken_help: >-
    hva (gjør | sier) <we> | hva skal <we> (si | gjør)
    | (hjelpe | hjelpa | hjälpa) (meg | oss) | <we> (skjønner | skjønar | forstår | fattar | fatter) (ikke | ingenting | inget)
  woken_whose_turn: hvem er det | hvem er (neste | nestemann | näst) | hvor er vi | er det (min tur | meg) | hvem [som] [skal] (begynner | begynne | byrjar | byrje | börjar | börja | starte | starta)
  about_whose_turn: hvem [sin] tur | hvem [som] [skal] (begynner | begynne | byrjar | byrje | börjar | börja | starte | starta)
  woken_standings: hva står det | hvor (står | ligger) (det | vi) [an | til] | poeng | (poengsum | resultat | resultatet | stilling | ställning)
  woken_next_round: neste | en [runde] til | del ut
  skip: hopp over | skip | skipp | skippa | dropp

intents:
  "yes": >-
    ja [takk] | jaja | jovisst | javisst | jajamen | jajamän | jajamensan | selvfølgelig | absolutt | absolut | ok | okei | okej
    | [det] (stemmer | stämmer) | nettopp | akkurat | precis | exakt | det (gjør | vil | sa) <we> | ferdig
    | [det er | alt [er] | allt [er] | helt | heilt] (klart | klar) | vi er (ferdig | klare | klara) | såklart | så klart | selvsagt | sjølvsagt | självklart | visst | gjerne | gärna
  "no": nei [takk] | nei (vent | vänta | stopp | [det (er | var)] feil) | ikke det | [nei] ikke (ennå | enno | enda | än | ännu | ferdig | klart) | glem det | glöm det
  repeat: >-
    [<please>] (gjenta | upprepa | repeter | repetere | repetera) [det] | [<please>] si det (igjen | en (gang | gong | gång) til | på nytt)
    | hva var det du sa
  whose_turn: >-
    hvem (sin tur | tur) [er det] | hvem er det sin tur | hvem (har tur | står på tur | står for tur | er i tur | er på tur)
    | hvem er det som (skal | står på tur)
  undo:
    - "[<please>] angre [<last>] | <we> (angrer | ångrar) [<last>]"
    - "[<please>] (ta | tar) (tilbake <last> | <last> tilbake) | <we> tar (tilbake <last> | <last> tilbake)"
    - "[<please>] (gjør om <last> | gjør <last> om | (gå | spol | spola | spole | backa | rygg) [tilbake] et (trekk | steg | hakk | drag | skritt) [tilbake])"
    - "[<please>] ta <last> (om igjen | om att | på nytt) | [<please>] ta om <last>"
    - "[<please>] (backa | spol tilbake | spola tilbaka) [<last>] | et (trekk | steg | hakk | drag) tilbake"
  redo: "[nei] (det | den) (var | er) riktig likevel | angre (angringen | angringa) | gjør det likevel"
  pause:
    - "[<please> | skal vi | <so> (tar | trenger) vi | vi (tar | trenger | har | kjører) | jeg trenger] [ta | ha] <a_break> [i spillet | i spelet | <a_while> | <minutes>]"
    - "(<it_is> | [<it_is>] (tid | dags) for | [<it_is>] på tide med) <a_break> | {number} (minutters | minutts | minuters | minutter | minutt | minuter | min) pause"
    - "[<please>] ((sett | sette | sätt | sätta) [spillet | spelet | det] på pause | pause ((spillet | spelet) [<a_while>] | litt)) | vi (pauser | pausar) [<a_while>] | time out"
  unpause:
    - "[<please> | skal vi | vi [kan] | <so> kan vi] (fortsetter | (spiller | kjører | går) [på] videre | (held | hald | halde) fram) [spillet | spelet | å spille]"
    - "<so> (fortsetter vi | (spiller | kjører | går) vi videre | (kjører | spiller | starter | startar | begynner | byrjar | börjar) vi [på] [igjen] | held vi fram)"
    - "vi (kjører | spiller | starter | startar | begynner | byrjar | börjar) [på] igjen | (<so> er vi | vi er) (i gang | igang | igång) | vi kjører [på] | (kjør | sett) (i gang | igang) [igjen]"
    - "pause er (over | slutt | slut | ferdig) | <so> er pause (over | slutt | slut | ferdig) | (slutt | slut | ferdig | nok) [med | på] pause | pause (over | slutt | slut)"
    - "(<so> (setter | sätter) vi | vi (setter | sätter) | sett | sätt | kjør) (i gang | igang) igjen | (<so> fortsetter vi | vi fortsetter) (der | där) vi (var | slapp | slutade)"
    - "(avslutt | avsluta | stopp) pause | (start | starta) (spillet | spelet) igjen"
  new_game: "[<please>] ((start | starte | starta | begynn | begynne | börja) (på nytt | om | et nytt (spill | spel)) | [ta | ha] [et] nytt (spill | spel))"
  quit: "[<please>] (avslutt | avslutte | avsluta | slutte | sluta) [spillet | spelet] | (slå | skru | stäng) [deg] av | vi er (ferdige | ferdig | klara) for (i kveld | i dag | i kväll | ikväll) | vi (gir oss | slutter | sluttar | slutar | avslutter | avslutar)"
  leave:
    - "{name} (tar | trenger | (vil | må | skal | trenger [å]) (ta | ha) | har | går på) <a_break> [<a_while> | <minutes>] [<skip> <them>]"
    - "<so> tar {name} <a_break> | pause for {name} | {name} (pauser | pausar) | {name} (er ute av | går ut av | forlater | lämnar) (spillet | spelet)"
    - "{name} (er | spiller | vil) ikke [være | vara | vere] [med] (mer | lenger | längre) | <skip> {name} [en stund | et tag]"
    - "{name} (gir seg | ger sig | takker for seg | tackar för sig) [for] (i kveld | i dag | i kväll | ikväll | kvelden)"
    - "{name} (må | skal | går | drar | stikker | sticker) [gå | dra] [hjem | heim | hem | <toilet>] ((han | hun) tar <a_break> | <skip> <them> | ta <them> ut [av (spillet | spelet)] | ta (bort | ut) <them>)"
    - "{name} (hopper | hoppar) av | {name} (sitter | står) over [en stund | et tag | noen runder | några rundor | en runde]"
  back:
    - "{name} (er | har | [er | har] kommet) tilbake [igjen] [fra <toilet_only> | i spillet | i spelet] | <so> (er | kommet) {name} tilbake [fra <toilet_only>]"
    - "{name} (er | blir | vil (være | vere | vara) | spiller | hopper) (med | her | inne | inn | in) [i (spillet | spelet)] igjen | <so> er {name} (med | her) igjen | (der | her) er {name} igjen"
    - "{name} er (back | att | komen att) | velkommen tilbake {name} | välkommen tillbaka {name}"
  join:
    - "[han | hun] {new_name:new} [(kom | kommer | er her | har kommet) [og | han | hun]] <joins> [<seat>] | (kan | får) {new_name:new} (bli | være | vere | vara) med <seat> | [en] ny (spiller | spelare) {new_name:new} <seat> | <so> (blir | er) {new_name:new} med [<seat>] | {new_name:new} (er med | går med | kommer (inn | in)) <seat>"
    - "(legg til | sett inn | sätt in) {new_name:new} <seat> | {new_name:new} (skal inn | ska in) <seat>"
  leave_who: "jeg (tar | må ta) <a_break>"
  back_who: "<so> er jeg tilbake"
  remove: "[<please>] (fjern | fjerne | ta bort | slett | stryk) {name} [fra (spillet | spelet)]"
  name:
    - "(<it_is> | det blir) {name} [som ((ropte | har | hadde | hade | fikk) [gabong | det | den] | var (først | ute) | gikk ut | vant | vann)]"
    - "<it_is> {name} det | [<it_is>] (meg | jeg) {name} | {name} (ropte [det] [først] | som (vanlig | vanleg | vanligt) | var det | var først | her) | [<it_is>] {name} sin"
  next_round: "[<so> tar vi | vi tar | klar for | <please> ta] [en] (neste | ny) runde | <so> kjører vi (neste | ny) runde"
  standings: "hva (er | blir) (stillingen | stillinga | ställningen) | hvor ligger vi an | (vis | les opp | visa) (stillingen | stillinga | ställningen)"
