# Everyday wordings for requests: the voice, the language, the seats and the house rules. See common.yaml.
# An `about_` rule holds key words, which count among any others after the wake word.
lists:
  language:
    nn: nynorsk, nynorska, nynorsken
    nb: bokmål, bokmålet, riksmål
    sv: svensk, svenska, svenskt, svenske, swedish
    norwegian: norsk, norska, norskt, norwegian
    other: engelsk, engelska, english, dansk, danska, tysk, tyska, finsk, finska, samisk, samiska, fransk, franska, spansk, spanska
  with_or_without:
    "on": med, (slå | slår | skru | skrur | sätter | setter) [vi | jeg | man] på, sett på, sätt på, aktiver, aktivere, aktivera, innfør, innføre, inför, tillat, tillate, tillåt, tillåta, vil ha, vill ha, legg til, lägg till, bruk, bruker, använd
    "off": >-
      uten, utan, (ikke | ikkje | inte) [med | mer | meir | mera | noe | noko | noe mer | någon | något | ha], ingen, inget, (slå | slår | skru | skrur | stäng | stänger | stenge | stänga) [vi | jeg | man] av,
      dropp, droppe, dropper, droppar, droppa, skipp, skippa, skippar, kutt, kutte, kutter, kuttar, fjern, fjerne, ta (bort | vekk), deaktiver, (slutt | slut | ferdig | nok) med, forby, förbjud
  # After the rule's name: "gris er av".
  on_or_off:
    "on": på, lov, tillatt, tillate, tillåtet, med, gjelder, gjeld, gäller
    "off": av, forbudt, forbode, förbjudet, ulovlig, ulovleg, (ikke | ikkje | inte) (lov | tillatt | tillate | tillåtet | med | på)
  allowed:
    "on": lov, tillatt, tillate, tillåtet, får, kan
    "off": (ikke | ikkje | inte) (lov | tillatt | tillate | tillåtet), forbudt, forbode, förbjudet, (får | kan) (ikke | ikkje | inte), ingen (får | kan)
  winning:
    lowest: lavest, laveste, lågast, lågaste, lägst, lägsta, færrest, færrast, minst, minste, minsta, lav, låg
    book: høyest, høyeste, høgast, høgaste, høgst, högst, högsta, flest, mest, størst, største
  stops:
    "on": stopper, stoppar, stoppe, stoppa, stanser, stansar, slår, blokkerer, blockerar, redder, reddar, räddar, bergar, opphever, upphäver, nuller, på, mot
    "off": >-
      (stopper | stoppar | stanser | stansar | slår | blokkerer | blockerar | redder | reddar | räddar | bergar | opphever | upphäver) (ikke | ikkje | inte),
      (ikke | ikkje | inte) (stoppe | stoppa | stanse | slå | på | legges på | leggjast på | läggas på)
  pile_choice:
    biggest: største, störste, största, størst
    smallest: minste, minsta, minst
  asks: {ask: "spør, spørre, spørje, fråga, frågar"}
  drinking_order:
    together: samtidig, samstundes, samtidigt, sammen, saman, tillsammans, på en gang, på ein gong, på en gång
    in_turn: etter tur, etter hverandre, etter kvarandre, efter varandra, i tur och ordning, en om gangen, ein om gongen, en i taget, hver for seg, kvar for seg
  more_rounds: {more: "til, mer, ekstra, extra"}
  endless: {none: "(uten | utan | ingen) (grense | gräns | tak | maks | max), ubegrenset, uavgrensa, obegränsat, uendelig, uendeleg"}
  until_we_stop: {none: "(til | tills) (vi | me) (gir oss | gjev oss | ger oss | slutter | sluttar | slutar | avslutter | avsluttar | avslutar | går lei | tröttnar)"}
  ace_counts:
    1or14: fjorten, fjorton, 14
    1: (bare | berre | bara | kun | alltid) (en | ein | ett | 1), (ikke | ikkje | inte) (fjorten | fjorton | 14)
  # "Med gris og førehandsmelding": one "med" turns on both.
  also: {"on": og}
  pig_on: {"on": gris}
  call_on: {"on": "forhåndsmelding, førehandsmelding, förhandsgissning, melding"}
  one_card_will_do: {1: "(ett | eitt | 1) kort"}

rules:
  # The voice
  talking: snakk | snakke | snakker | snakkar | snakka | prat | prate | prater | pratar | prata | tala | talar | si | sier | skravling | prating | snakking | pratande | tjat | skravle | skravler | skravlar | babble | babbler | babblar | mas | mase | maser | masar | tjata | tjatar | kommenter | kommentere | kommentera | kommentarer | kommentarar | snack | snacka | snackar
  the_sound: lyden | lyd | volum | volumet | volym | volymen | ljud | ljudet | stemmen | stemma | rösten | lydstyrken
  loud: høyt | høgt | högt | høy | høg | hög
  low: lavt | lågt | lav | låg | stille | tyst | svakt | svagt
  much: mye | mykje | mycket
  turn_knob: skru | skrur | vri | vrid | drar | sett | juster
  the_voice: <talking> | <the_sound> | deg | du
  too: for | altfor | alltför
  higher: høyere | högre | sterkere | sterkare | starkare
  lower: lavere | tystare | stillere | stillare | svakere | svakare | svagare
  raise: <turn_knob> opp | øk | øke | auk | auke | öka | höj | höja | hev
  damp: <turn_knob> ned | demp | dempe | dämpa | senk | senke | sänk | sänka
  a_bit: litt | (enda | endå | ennå | ännu) [litt] | mye | mykje | mycket | et (hakk | snäpp)
  # Without a word for the voice these must stand alone: "skru opp varmen" and "er ess høgare" ask for no more sound.
  woken_louder: "[<a_bit>] <higher> | <raise> [<a_bit>] | <too> <low>"
  woken_softer: "[<a_bit>] <lower> | <damp> [<a_bit>] | (<too> | ikke så) <loud>"
  about_louder:
    - "<the_voice> (<higher> | <too> <low>) | <higher> <the_sound> | <raise> (<the_sound> | deg) | <turn_knob> deg opp | litt <higher>"
    - "(opp | mer | full | fullt) <the_sound> | (<the_sound> | <talking>) opp"
    - "(hører | høyrer | hör) (deg ikke | ikke deg | ikke hva du | deg (dårlig | dårleg | dåligt | nesten ikke | knapt | knappt))"
  about_softer:
    - "<the_voice> (<lower> | (<too> | ikke så) <loud>) | <lower> <the_sound> | <damp> (<the_sound> | deg) | <turn_knob> deg ned | litt <lower>"
    - "(ned | mindre) <the_sound> | <the_sound> ned"
    - "ikke <talking> så <loud> | ikke (skrik | rop | ropa) | (skrik | rop | ropa) ikke | du (skriker | skrik | bråker | bråkar)"
  about_talk_less:
    - "<talking> (mindre | kortere | kortare) | (mindre | færre) (<talking> | ord) | <talking> (<too> | ikke så) <much> | (ikke <talking> | slutt <talking> | sluta <talking>) [så <much>] | (for | ikke så) <much> <talking>"
    - "(hold | hald | håll) (kjeft | käften | munn | tyst) | (vær | ver | var | ti) (stille | tyst) | hysj | (tyst | stille) med deg | (fatt | fatte | fatta) deg [i] (korthet | kort | kortere | kortare)"
  about_talk_more: "<talking> (mer | som (før | vanlig | vanleg | vanligt | förut) | normalt) | (mer | vanlig | vanleg | vanligt) <talking> | <talking> for litt"
  another_language: "[<talking> | bytter | annet | anna | annat] språk"
  woken_speak_language: "{language}"
  about_speak_language: "(<talking> | bytter [språk] | på | til | språk | ha | svar | svare | svara | bruk | speak) {language} | fra {language:before} til {language} | ikke {language:before} {language} | <another_language>"
  the_code: qr [kode | koden | kod] | qrkode | qrkoden | qrkod | kode | koden | kod | ku err | ku er
  about_show_code: "[vis | vise | visa | fram | hvor] <the_code> | (koble | kople | koppla | ansluta | anslut | logge | logga | bruke | använda | spiller på) <a_phone> | (finner | finn | hittar | ser) ikke <the_code> | hvor (får | ser | kommer) [kort] (på | i | til | med) <a_phone>"
  a_phone: mobil | mobilen | mobiler | mobilar | mobilene | mobilane | mobilerna | telefon | telefonen
  about_hide_code: "(skjul | skjule | gjem | gøym | dölj | göm | lukk | lukke | stäng | fjern | fjerne | bort | vekk | ferdig med) <the_code> | [ta] <the_code> (bort | vekk)"

  # The seats
  a_seat: plass | plasser | plassar | plats | platser | stol | stoler | stolar | sete | seter
  swaps: bytter | byttet | bytta | bytte | bytt | bytat | skiftet | skifta | växlar
  about_swap_seats:
    - "{name} [og] {name} <swaps> [<a_seat>] | <swaps> [<a_seat> | om] {name} [og | med] {name} | {name} <swaps> [<a_seat>] med {name}"
    - "{name} (setter | sett | sätter | sitter | flytter | flyttar | tar) [seg] ({name} sin (<a_seat> | plassen) | (<a_seat> | plassen | stolen) til {name} | der {name} (satt | sat | sitter)) [og (tvärtom | omvendt | omvend | motsatt)]"
    - "<swaps> {name} og {name} <a_seat> | <swaps> <a_seat> [{name}]"
  sleeps: sover | søv | sov | sovnet | sovna | somnat | somnade | slukna | sluknet | slokna | sloknet | däckat | däckade | snorker | snorkar | snarkar
  woken_leave:
    - "{name} [har | ligger og | er] <sleeps> [<skip> <them>] | {name} (stikker | sticker | stakk | stack | drar | dro | løper | spring | springer | har gått) <toilet>"
    - "{name} (tar | (skal | må) ta) [seg] en (røyk | rök | cigg | sigg | blås | telefon | lur | tupplur) | {name} (henter | hentar | hämtar | (skal | må) (hente | hämta)) [mer] (øl | drikke | dricka | mat | pizza)"
  woken_leave_who: "jeg (må | skal | går | stikker | sticker) [gå] <toilet>"
  woken_back: "{name} [er | har] (våken | vaken | våknet | vakna | vaknat | vaknade | våkna) | {name} er ferdig <toilet>"
  woken_previous_game: "[[gå | går | bytt | bytte | byta | byt | skift] [tilbake] til | backa til | fortsetter [med]] [det] (forrige | førre | förra) (spill | spel | spillet | spelet)"
  about_previous_game: "(tilbake | fortsetter | (held | hald) fram) ((forrige | gamle | gamla) (spill | spel | spillet | spelet | parti | partiet | match | matchen) | (spillet | spelet) vi (hadde | hade | holdt | heldt | höll | spilte | spelte | spelade))"

  # House rules. A slot has the name of the rule that it sets.
  the_pig: gris | grisen | griseregelen | grisregeln
  the_call: forhåndsmelding | forhåndsmeldinger | forhåndsmeldingen | førehandsmelding | førehandsmeldingar | förhandsgissning | förhandsgissningar | förhandsmelding | melding | meldinger | meldingar
  the_cheating: juks | juksing | fusk | fusking | jukse | juksa | fuska | fuske
  the_halving: halvering | halveringen | halveringa
  halves: halver | halverer | halvere | halveres | halvert | halvera | halverar | halveras
  an_eight: åtter | åtteren | åttere | åttar | åttaren | åttarar | åtte | åttan | åttor | 8
  a_two: toer | toeren | toere | toar | toaren | toarar | to | tvåa | tvåan | tvåor | 2
  wins: vinner | vinn | vinne | vinna | best | bäst
  the_rounds: runder | rundar | rundor | omganger | omgangar | omgångar
  the_decks: kortstokk | kortstokker | kortstokkar | stokk | stokker | stokkar | kortlek | kortlekar | lekar
  the_sips: slurk | slurker | slurkar | klunk | klunkar
  counting_verb: tell | teller | telle | tel | telje | räkna | räknar | telling | tellingen | teljing | teljinga | räkning | räkningen
  at_most: maks | max | maksimalt | maximalt | høyst | høgst | högst | (aldri | aldrig | ikke) ((mer | lenger | längre) enn | over)
  a_pile: bunke | bunken | bunker | bunkar | hög | högen | högar
  a_house_rule:
    - "{with_or_without:gris} <the_pig> | <the_pig> {on_or_off:gris} | {with_or_without:advance_call} <the_call> | <the_call> {on_or_off:advance_call} | {allowed:advance_call} melder (forhånd | førehand | förhand)"
    - "{with_or_without:cheating} <the_cheating> | <the_cheating> {on_or_off:cheating} | {allowed:cheating} <the_cheating>"
    - "{with_or_without:halve_on_hundred} (<the_halving> | <halves>) | <the_halving> {on_or_off:halve_on_hundred} | <halves> {on_or_off:halve_on_hundred} hundre"
    - "{winning:scoring} [poeng | sum | summa | poengsum] <wins> | <wins> (den | de | man | en) {winning:scoring} [poeng] | om (å gjør | å få) {winning:scoring}"
    - "<an_eight> {stops:eight_stops_two} <a_two> | {with_or_without:eight_stops_two} <an_eight> (stopper | stoppar | på | mot) <a_two> | {allowed:eight_stops_two} (stoppe | stoppa) <a_two> <an_eight> | {allowed:eight_stops_two} <an_eight> på <a_two>"
    - "(spiller | kjører | tar | ta | bare | til | ha | holder | held | räcker) {number:rounds} <the_rounds> [{more_rounds}] | {number:rounds} (<the_rounds> | runde) (totalt | i alt | holder | held | räcker) | bare {number:rounds} runde | spiller {until_we_stop:rounds} | {endless:rounds} <the_rounds>"
    - "(med | bruk | bruke | bruker | brukar | använder | använd | ta | tar | ha | til) {number:decks} <the_decks> | (<the_pig> | <the_call> | spiller med | til) {number:sips} <the_sips> | {number:sips} <the_sips> (<the_pig> | <the_call>)"
    - "<counting_verb> <at_most> {number:max_count} | <at_most> (<counting_verb> | til) {number:max_count} | <counting_verb> {endless:max_count} | {endless:max_count} <counting_verb>"
    - "videre <at_most> {number:max_chain} (gang | ganger | gong | gonger | gång | gånger) | <at_most> {number:max_chain} (gang | ganger | gong | gonger | gång | gånger) videre | videre {endless:max_chain}"
    - "(ta | tar | velge | velger | alltid) {pile_choice:ambiguous_pile} <a_pile> | {asks:ambiguous_pile} [når | när | hvis | om | hvilken | vilken] [flere | fleire | flera] <a_pile> [passer | passar]"
    - "(likt | drikker) {drinking_order:likt} | {drinking_order:likt} likt"
    - "ess [(en | et | 1) eller] {ace_counts:table_ace}"
    - "falsk gabong {number:false_gabong} [kort] | {number:false_gabong} (kort | straffekort | straffkort) falsk gabong"
    - "gabong (minst | krever | krev | kräver | trenger) {number:gabong_min_cards} kort | minst {number:gabong_min_cards} kort gabong | {one_card_will_do:gabong_min_cards} (nok | holder | held | räcker) gabong"
  both_calls: "med (<the_pig> {also:gris} {call_on:advance_call} | <the_call> {also:advance_call} {pig_on:gris})"
  # A question begins with its verb, and so uses more of the line's words than the same rule said as a request.
  # "No spelar vi med gris" and "kan vi spele med gris" use more still.
  asks_if: (spiller | kjører | har | bruker) vi | er det | hva | hvem | hvor | hvorfor | varför | kvifor | lurer på | undrar | (vet | veit | husker | hugsar | minns) ikke om
  woken_set_rule: "<so> (spiller | kjører) vi (<played_with> | {number:rounds} <the_rounds>) | {number:rounds} <the_rounds> | {number:decks} <the_decks> | {number:sips} <the_sips>"
  about_set_rule: "[vi (spiller | kjører | vil [ha]) | (<so> | i kveld | i kväll | ikväll | fra nå) <asks_if> | kan vi ikke] (<a_house_rule> [og <a_house_rule>] | <both_calls>)"
  about_ask_rule:
    - "<asks_if> <a_house_rule> | er (<the_pig> {on_or_off:gris} | <the_call> {on_or_off:advance_call} | <the_cheating> {on_or_off:cheating} | <the_halving> {on_or_off:halve_on_hundred})"
    - "<wins> {winning:scoring} [poeng] | {stops:eight_stops_two} <an_eight> <a_two> | (teller | tel | räknas | er) (ess | esset) [(en | et | 1) eller] {ace_counts:table_ace} | kan (jeg | man | vi) <an_eight> {stops:eight_stops_two} <a_two>"
    - "[hva | hvilke | vilka] (husregler | husreglene | husreglar | husreglane | husreglerna)"
