# The key words of questions about the game as it stands. They count in this order, among any others, after the wake
# word. The question that uses most of a line's words is the one that is meant. See common.yaml.
lists:
  oneself: {me: "jeg, meg, min, mine, mina"}
  extreme: {most: "flest, mest, høyest, høgast, högst", least: "færrest, færrast, minst, lavest, lågast, lägst"}
  behind: {leader: "bak, bakom, etter, opp til, foran, framfor, före, unna, ifra"}

rules:
  q_which: hva [for] [en | et] | hvilken | hvilket | hvilke | vilken | vilket | vilka | kaffor | hvafor
  q_why: hvorfor | kvifor | korfor | koffer | koffor | varför | hvor kommer det | grunnen til | anledningen
  q_many: "[hvor] (mange | många | mye | mykje | mycket | antall | antal | talet på)"
  q_left: igjen | kvar | gjenstår | gjenstående | står igjen | återstår | återstående | resterer | mangler | manglar | fattas
  q_deck: stokken | kortstokken | stokk | kortstokk | kortleken | leken | trekkbunken | draghögen | talongen
  q_pile: bunke | bunken | bunker | bunkar | bunkene | bunkane | hög | högen | högar | högarna | haug | haugen | stabel | stabelen
  q_hand: hånd | hånda | hånden | handa | handen | hand | hendene | händerna
  q_player: "{name} | {oneself}"
  q_may: kan | får | må | skal | bør | går | lov | tillatt | tillåtet | mulig | mogleg | möjligt
  q_lay: legger | leggja | legges | leggjast | läggas | spiller | spilles | spelast | spelas | kaste | kasta | hive | følge | følgje | följa | gjette | gissa | velge
  q_count: teller | tel | telle | telje | telja | tell | räknar | räkna
  q_counted: telt | talt | tald | räknat
  q_counting: tellingen | tellinga | teljinga | telling | teljing | räkningen | räknandet
  q_number: tall | tallet | tal | talet | siffra | nummer
  q_drink: drikker | drukket | skylle | svepa | styrte
  q_points: poeng | poengene | poenga | poängen | poengsum | poengsummen | score | scoren | summen | summa
  q_rounds: runde | runder | rundar | rundor | omganger | omgangar | omgångar | omgangen | omgången | giv | hagelukinger | hagelukingar | rad | rader | luking | lukinger | lukingar
  q_biggest: størst | største | största | tykkest | tykkeste | tjukkast | tjukkaste | tjockast | tjockaste | høyest | høyeste | høgast | høgaste | högst | högsta | farligst | farligste | verst | verste | värsta
  q_smallest: minst | minste | minsta | tynnest | tynneste | tynnast | tynnaste | tunnast | tunnaste | lavest | laveste | lågast | lågaste | lägst | lägsta
  q_won: vant | vann | vunnet | vunne | vunnit | vinner | vinneren | vinnar | vinnaren | vinnare | seiret | sigra | segrade
  q_last: siste | sist
  # Two words and then a question, which their negation has no hold on.
  wondering: >-
    ((vet | veit | husker | hugsar | minns | skjønner | skjønar | forstår | fattar | ser | aner | anar) ikke | ingen (vet | veit | husker | hugsar | minns))
    (<q_which> | <q_why> | hvem | hvor | når | när)
  # A question is about something else if a word that is in no rule follows one of these: "kven vann valet".
  asked_of_anything: >-
    <q_won> | leder | leier | vinn | taper | tapar | förlorar | best | bäst | sämst | dårligst | først | fyrst | øverst | sist | (gikk | går) det | poeng har
    | stillingen | stillinga | ställningen | tabellen | resultatet | resultatene | skjedde | hände
  # These may follow, and keep it about the game.
  q_so_far: >-
    totalt | sammenlagt | samanlagt | sammanlagt | foreløpig | førebels | hittil | hittills | øyeblikket | augneblinken | tillfället
    | tävlingen | konkurransen | turneringen | turneringa | racet | kampen | matchen | partiet | omgangen | omgången | kvelden | kvällen | bordet | poengmessig | fortsatt | framleis | fortfarande | suverent | egentligen

  about_secret:
    - "<q_which> [kort] (har | sitter) <q_player> [på | i | med] [<q_hand>] | <q_which> [kort] <q_player> (har | sitter) [på | i | med] [<q_hand>]"
    - "<q_which> [kort] har (de | dei | dom | andre | andra) | (vis | visa | les | läs | si | fortell | fortel | berätta | avslør | røp) (<q_hand> | kort til {name} | {name} sin kort | {oneself} kort | kort {oneself})"
    - "(har | hvem har) <q_player> [en | et | noen | någon | några] ({rank_noun:rank} | {rank_plural:rank} | {suit} [{rank}]) | hvem (har | sitter) ({rank_noun:rank} | {rank_plural:rank} | {suit} [{rank}] | gabong)"
    - "(har | kan) <q_player> ([si | rope | ropa] gabong | gå ut) | <q_many> <q_points> [har] [<q_player>] [har] (på | i) <q_hand> | <q_which> [er] <q_points> (på | i) <q_hand>"
    - "(jukser | juksar | jukset | juksa | fuskar | fuskade | bløffer | bløffet) {name} | (om | har) {name} (jukser | juksar | jukset | juksa | fuskar | fuskade | fuskat) | hvem (jukser | juksar | jukset | juksa | fuskar | fuskade)"
    - "<q_which> [er | blir] neste kort | <q_which> [kort] kommer [neste | nå] | <q_which> [kort] (ligger | ligg | er) [øverst] i <q_deck> | <q_which> kort er <q_left>"
  about_why_drinks:
    - "<q_why> [<q_may> | er det] [<q_player>] [<q_may>] <q_drink> [<q_player>] | hva <q_drink> <q_player> for"
    - "hva gjorde <q_player> feil | <q_why> (tapte | förlorade | bommet | bomma) [<q_player>]"
  about_may_play:
    - "<q_which> [kort | farge | färg] [<q_player>] [er det] <q_may> [<q_player> | vi | man | en] [<q_may>] [å] <q_lay>"
    - "<q_which> [kort] (passer | passar | er lovlig | er lovlege | er lovlige | er lov | gjelder | gjeld | gäller) [nå]"
    - "(kan | får) (<q_player> | vi | man) <q_lay> ([{suit}] {rank} | {suit}) [nå] | <q_which> (muligheter | valg | alternativ | alternativer)"
    - "<q_many> [kort] (må | skal) <q_player> (trekker | drar | ta opp) | (har <q_player> (noe | noko | något) å | kan <q_player>) legger"
    - "(må | trenger) (<q_player> | vi | man) (trekker | drar | følge | følgje | följa | legger) | hva (bør | burde | borde | skal) <q_player> (ta | tippe | tippa | satse | satsa)"
  about_biggest_pile: "<q_biggest> <q_pile> | <q_pile> [er | har] (<q_biggest> | (flest | mest) [kort]) | (hvor | var) [ligger | ligg | er | finnes | finst | finns] (flest | mest) kort | (flest | mest) kort <q_pile> | <q_many> kort [i | på] <q_biggest> [<q_pile>]"
  about_smallest_pile: "<q_smallest> <q_pile> | <q_pile> [er | har] (<q_smallest> | færrest | færrast) [kort] | <q_many> kort [i | på] <q_smallest> [<q_pile>]"
  about_cards_in_pile:
    - "<q_many> [kort] [er | ligger | ligg] (på | i | under | har) [<q_pile>] [{suit}] {rank} [<q_pile>]"
    - "hvor (stor | tykk | tjukk | tjock) [er] [<q_pile>] [{suit}] {rank} [<q_pile>]"
  about_hand_size:
    - "<q_many> kort (har | sitter) (<q_player> | alle | de | dei | dom | folk) [<q_left>] [<q_hand>] | <q_many> kort <q_player> (har | sitter) [<q_left>] [<q_hand>]"
    - "<q_many> har <q_player> (<q_left> | <q_hand>) | hvem har (færrest | færrast | flest | minst | mest) kort [<q_left>] | hvem (nærmest | nærast | närmast | snart) (gå ut | ute | ferdig)"
  about_cards_left:
    - "<q_many> [kort] [er | har] [det | vi | du] [<q_left>] (i | av | på) <q_deck> [<q_left>] | <q_many> kort [er | har] [det | vi | du] <q_left>"
    - "kort <q_left> [<q_deck>] | (igjen (av | med) | gjenstående | återstående | er det <q_left>) (kort | <q_deck>) | <q_deck> [snart] (tom | slutt | slut | <q_left>) | hvor (stor | tykk | tjukk | tjock) <q_deck>"
    - "<q_many> [kort] til (hageluking | hagelukinga) | (når | när | hvor lenge | hvor länge | hvor langt) [er | blir | kommer | til] [neste] (hageluking | hagelukinga | hagelukingen)"
  about_count_so_far:
    - "hvor (langt | høyt | høgt | <q_many>) [har | er | skal] [vi | de | dei | dom] ([kommet] [i | med] <q_counting> [kommet] | <q_counted> | <q_count>)"
    - "(<q_which> | hvor) [er | var | ligger] [vi] <q_counting> | hva [har | skal] [vi] (<q_counted> | <q_count>) [vi] til"
    - "<q_which> [er | var] [neste | siste] <q_number> [er | var | kommer] [vi] | <q_many> <q_number> [<q_left>] | hvor (lenge | länge | langt | mye | mykje | mycket) [<q_may>] [<q_player>] <q_drink> | hva er vi (oppe | uppe) (i | på) | hvor stor var <q_pile>"
  about_who_counts:
    - "hvem [sin tur] [er det] [som] [skal | må] [å] (<q_count> | (si | sier | har) [neste] <q_number>) | (er det | skal) (<q_player>) [sin tur | tur | som] [å] <q_count>"
  about_who_drinks: "hvem [sin tur] [er det] [som] [skal | må] [å] drikker | (må | skal) <q_player> drikker"
  about_who_won:
    - "hvem [var det] [som] [har | var | er] <q_won> [<q_last>] [runde] | hvem [som] (gikk ut | tok runde) | (vinneren | vinnaren) | hvor gikk [det] [<q_last>] runde | (vant | vann) <q_player>"
  about_who_leads:
    - "(leder | leier | lederen | leiaren | ledaren | ledelsen | leiinga | ledningen | teten | førsteplass | førsteplassen) | hvem [som] (leder | leier | vinner | vinn)"
    - "hvem [som] (ligger | ligg | er | står) (best | bäst | først | fyrst | øverst | foran | fremst | etta | på topp | an til å (vinne | vinna)) | hvem har {extreme} <q_points>"
  about_who_is_last: "hvem [som] ((ligger | ligg | er) (<q_last> | dårligst | dårlegast | sämst | nederst | bakerst) | taper | tapar | förlorar) | sisteplass | sisteplassen | jumbo"
  about_points_of:
    - "<q_many> <q_points> [har | er | ligger | ligg | fikk] [<q_player>] [har] | <q_points> [til | for | har] <q_player> | <q_player> [sin | sine | har] <q_points>"
    - "(<q_which> | hvor | <q_many>) (ligger | ligg | står) <q_player> (på | an | til | i) | <q_many> har <q_player> | <q_which> har <q_player> (for | i) <q_points>"
    - "<q_which> [er] <q_points> [til | for] [<q_player>] | stillingen | stillinga | stilling | ställningen | ställning | poengstillingen | poengstillinga | poängställningen | tabellen | resultatet | resultatene | (les | läs | si | vis | visa) <q_points>"
    - "(hvor langt | <q_many> [<q_points>]) ({behind} [er | ligger | ligg] <q_player> | (er | ligger | ligg | har) <q_player> {behind}) | hvor (gikk | går) det (med | for) {name}"
    - "(andre | andra | tredje | fjerde | fjärde) (plass | plats) | andreplass | andreplassen | andraplats | tredjeplass | tredjeplassen | tredjeplats | hvem (kom | blir | er | ligger | ligg) (nummer (to | tre) | tvåa | trea | nest best | näst bäst)"
  about_which_round:
    - "(<q_which> | <q_many>) <q_rounds> [er | har | skal | spiller] [det | vi] [<q_left>] | <q_rounds> <q_left> | (er | blir) [det | denne] <q_last> (runde | rad) | runde [nummer] er (vi | det)"
    - "hvor (lenge | länge) (varer | varar | tar | holder | held | håller) (spillet | spelet | leken | leiken | det | denne) | er det (lenge | länge | langt) <q_left> | er vi (snart (ferdig | klara) | halvveis | halvvegs | halvvägs) | hvor (langt | lenge | länge) [har | er] [vi | det] (<q_left> | kommet i (spillet | spelet | leken | leiken)) | (når | när) er (vi | spillet | spelet | leken | leiken) (ferdig | slutt | slut | over | klara)"
  about_how_far: hvor langt (har | er) (vi | de | dei | dom | dere) [kommet]
  about_last_move:
    - "<q_which> [kort] (la | lade | spilte | spelte | spelade | gjettet | gjetta | gissade) [{name}] | <q_which> [kort] var (<q_last> (kort | trekk | drag) | kort | lagt | spilt) | <q_which> kort (kom | fikk) | hva (skjedde | hände)"
  about_what_lies:
    - "<q_which> [kort] [er det] [som] (ligger | ligg | er) (øverst | på (bordet | toppen) | ute) | <q_which> [kort] [som] (ligger | ligg) | <q_which> [er] (farge | fargen | färg | färgen | toppkortet) [er | gjelder | gjeld | gäller] | øverst kort"
  about_which_way: "<q_which> [er] (vei | veg | veien | vegen | retning | retningen | retninga | håll | riktning) | (med | mot) (klokka | klokken | sola) | medsols | motsols"
  about_who_follows: "hvem [sin tur] [er | kommer | sitter | spiller | skal] etter <q_player>"
  woken_who_plays: "(hvem | hvilke | vilka | <q_many>) [er det som] (er med | spiller [med]) | <q_many> [spillere | spelarar | spelare] er vi"
  about_who_plays: "<q_many> (spillere | spelarar | spelare | stykker | stycken) er vi | (hvem | hvilke | vilka) er med i (spillet | spelet | leken | leiken)"
  about_who_deals: "hvem [sin tur] [er | som] [skal] (giver | giveren | givar | givaren | givare | dealer | dealeren | dealern | deler | delar | dele | dela | delte | stokke | stokker | blanda)"

  # Whole sentences, where a word more would make them about something else. "Kan jeg legge en åtter" plays no card.
  woken_how_far: "<q_many> (er det | har vi | har du | er) <q_left>"
  woken_cards_left: <q_many> kort [er det | har vi | har du]
  woken_may_play: "(kan | får) (jeg | vi | man | {name}) [få] <q_lay> [på | ut] [en | et] ([{suit}] {rank} | {suit})"

  about_repeat: "gjenta | gjentar | upprepa | repeter | repetere | repetera | hva [var det] (sa du | du sa) | si det (igjen | en (gang | gong | gång) til) | hørte [deg | det] ikke | fikk [det] ikke med (meg | oss)"
  about_help: "hjelp | hjälp | (hjelpe | hjelpa | hjälpa) (meg | oss) | hva [<we>] (kan | skal) [<we> | man | en] (si | gjør | spørre | spørje | fråga) | hva (gjør | sier) <we> | kommandoer | kommandoar | kommandon | <we> (skjønner | skjønar | forstår | fattar | fatter) (ikke | ingenting | inget)"
  about_standings: "(les | läs | vis | visa) (stillingen | stillinga | ställningen) | hvor (ligger | ligg | står) vi (an | til)"
  about_any_question: "<q_which> | <q_why> | hvem | hvor | når | när | (vet | veit) du | (er | har | kan | må | skal | får) (det | du | <q_player> | vi | man)"

intents:
  who_leads: hvem (leder | leier | vinner)
