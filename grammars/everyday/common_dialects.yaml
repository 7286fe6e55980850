# How words are written across Norway and Sweden. Model-written, and not checked by native speakers.
lists:
  # The words before the colon can stand for each other, and each word after it for any of them.
  # "æ" covers "ä", "ø" covers "ö", and "a" covers "å".
  dialect:
    # Pronouns. æ: Trøndelag, the north and Agder. e, i, ej: the valleys and Møre. je, jæ: the east.
    # ja, jak: all Sweden and Gotland. jau, jaj: Skåne. jö, ji, ig: Värmland and Dalarna. I, je: Norrland.
    jeg eg jag: æ, e, i, ej, eig, æg, je, jæ, jei, jæi, jæg, ek, ja, jak, jau, jaj, jaug, ji, ig, jaog
    meg mig: mæ, mæg, me, mei, mej, mæi, mæj, maj
    deg dig: dæ, dæg, de, dei, dej, dæi, dæj, daj
    seg sig: sæ, sæg, se, sei, sej, sæi, saj
    vi me: mi, oss, mid, vid
    oss: åss, ås, okke, kon, øss
    du: dæ, ru
    dere dykk dokker: de, dåkker, dokk, dåkk, dåkke, dokke, dikka, dekk, dikkan
    han ham honom: hann, n, an, en
    hun ho hon henne: hu, hæna, a, na, hu
    det: de, d, dæ, da, dæt, re, dætt
    den: dæn, dænn, denn
    denne denna: dænna, denner, dennan, dette, detta, dætta, hinna, herre, derre
    min mitt: mett, mi, mit
    sin sitt: sinn, si, s
    alle alla: all, allihopa, allihop, allesammen, allesammans
    en ein: ei, ain, ejn, æin, æn, n, ejn, enn
    et eit ett eitt: æt, eitt, ætt
    # Small words
    og och: å, o, ock, ok, åg, au
    på: po, paa, pau, pao, poå, uppå, oppå, påå, p
    å: att, at, te
    til till: te, tel, tell, tl, åt
    fra frå från: ifra, ifrå, ifrån
    etter efter: ette, æfter, ætter, ætte, ett, etta
    med: me, mæ, mæd, mé
    for: førr, fø
    enn än: en, ænn
    nå no nu: nåh, nå
    da då: dao, dau
    her här: hær, hærre, hænn
    der där: dær, dærre, dar
    ikke ikkje inte: itj, ittj, itte, ikkj, ikj, ikje, kje, ke, ente, int, icke, inkje, innte, intje, nte, ikk
    igjen igen: att, igjenn, igjæn, ijen, ijænn
    hva kva vad: ka, ke, kæ, va, kå, hå, vafalls
    hvem kven vem: kem, kæm, kim, kenn, ken, væm, vekken, åkken, kvem, hokken, hvems, vems, kems
    hvor kor kvar hur: kår, koss, kossn, kossen, korsn, kosjn, korless, koleis, kordan, hvordan, korleis, åssen, åssn, hossen, hvorledes
    nei nej: næ, næi, næh, neij, nai, naj, næj, nææ, neh, nehei, nehej, neida, nix, niks, nope, nae, næe
    ja: jah, jæ, jao, jau, jaa, yes, jess, jepp, japp, jupp, yep, yeah, jo, joo, jadå, jada, joda, jodå, mhm
    mer meir mera: meire, mere, mær
    litt lite: lidt, lit, grann, litegrann
    bare berre bara: bærre, barre, bære, ba, bærra
    siste sista: sist, seneste, senaste, forrige, førre, förra
    feil fel: fæil, gale, galt, gæli, gæærnt, gærnt, fail
    riktig rett rätt: rektig, korrekt, riktigt, rætt
    likevel ändå: allikevel, lell, læll, okke, ändau
    # Verbs: the present, then other forms that the sentences use
    er är: e, æ, ær, ere
    var: va, vart, ble, blei, blev
    har: ha, he, hev, haver, hi
    blir vert: bli, bi, bir, blæ, vart, ble, blei, blev, verte
    bli verte: blive, blii
    tar tek: tæk, tæ, tak, tager, taker, teke, tær, tår, teg, taur
    ta: take, taga, tæ
    tok tog: tokk
    går: fer, far, gjeng, gjenge, gaur, gaor, gænger, gær
    gå: gange, ganga
    gikk gjekk gick: jikk, jekk, gekk, geck
    sier seier säger: sir, sei, seie, si, sie, sæje, sæjer, sejer, seijer, sær, sæg, sæger, seia, siår, saijer
    si seie säga: sei, sæja, seia, sie
    velger vel väljer: velg, velge, vælg, veljer, velje, vælje, vælger
    velge velje välja: velja, vælg, velg
    kjører køyrer kör: kjør, kjøre, køyre, kjøyre, kjøyrer, kjørar, tjør, køyr
    kjør køyr kör: kjøyr, tjør
    sett sätt set: sætt
    kjøre køyre köra: kjør, kjøyre
    tror trur: tru, trøng, trour
    mener meiner menar: meine, mene, mein, mente, meinte, menade, mena
    vil vill: vell, ve, vi, vell
    skal ska: skall, sko, skar
    må måste: mao, lyt, mau, måst, måtte
    får: fær, faur
    gir gjev ger: gjer, gi, gjæ, jir
    gi gje ge: gjev, ji
    står stend: stand, sto, stod, staur, stær, stender, stå
    legger legg lägger: lægg, legge, legger, leggjer, lægge, leggje, lægg, lägga, lægger
    spiller spelar speler: spille, spele, spell, speller, spæll, spæller, spela, spæla, spill, spel, spelle, lirar
    trekker trekk trekkjer: trekke, trekkje, trækk, trække, trækker
    drar dra: dræg, dreg, drager
    drikker drikk dricker: drekk, drekker, drikke, drekke, dricka, drick, drækk, drecker
    drukket drukke druckit: drokke, drukki, drokket, drokki, drukkje, drakk, drack, drucke, drukk, drucki
    sitter sit: sitt, sitte, sitt, sett, set, sitje, sitta
    kommer kjem: kjæm, komme, kommar, kjeme, kæm
    kommet kome kommit: komen, kommen, kommi, kome, komt, kom
    fikk fekk fick: fækk, feck
    ropte ropa ropade: skrek, skreik, ropt, sa, sade
    hørte høyrde hörde: høyrte, hørt, høyrt, hørde
    orker orkar: orke, ork, klarer, klarar, klare, greier, greie, gidder, gidd, pallar, makter, maktar, orka
    trenger treng behöver: træng, trenge, behøver
    bytter byter: bytte, byte, bytt, byt, skifter, skifte, skift, endrer, endrar, ändrar, ändra, byta
    ønsker ønskjer önskar: ønske, ønskje, ønsk, önska
    hopp hoppa: hoppe, hopper, hoppar
    fortsetter fortsätter fortset: fortsette, fortsett, fortsätt, fortsätta, fortsetje, forsett, forsätt, forsetter
    angre ångra: angra, angr, undo
    gjør gjer gör: gjøre, gjere, göra, gjær, jør
    melder meldar: melde, meld, melda
    # Directions
    ut: ud
    hiver hiv: hive, hivar
    opp upp: oppover, uppåt, oppåt, oppetter, oppi, oppmed, oppad, åpp, uppover, oppatt, opppå, up
    ned ner: ne, nee, nér, nedover, neråt, nedåt, nedetter, nerover, neover, nedatt, nid, neri, nedi
    over: ovanför, ovenfor, åver, øve, yver, ovar, ove
    under: nedanför, nedenfor, onder, unner, unna, unde, onner, onna, undi
    høyere høgare: høgere, høyare, høiere, høgar, høyer
    lavere lågare lägre: lavare, lågere, lågre, laver, lågar
    likt lika: liks, lijka, leikt
    # Cards. -ern, -arn and other endings that are not here follow from the list `ending`.
    ess: äss, es, essen, essa, ässet, æsset, esse
    kongen kungen: kongjen, konjen, kungn, kongn, kånngen, kången, kongin
    dama damen: damo, dåmå, damma, dami, damn, damu
    knekt: knækt, knegt, knægt, knekk, kneckt
    knekten: knækten, knektn, knægten, kneckten
    hjerter hjarter hjärter: hjerte, hjarte, hjärta, jerter, järter, hjertar
    ruter: rute, rutar, ruta, rutter
    kløver: kløve, kløvar, kløvær
    spar spader: spa, spade, spadar
    # Numbers
    to två: tvo, tvau, tvao, tvu, tu
    tre: tri, trei, træ, trej
    fire fyra: fir, fyr, fyre, fira, fjore, feyra, firæ
    fem: fæm, fám
    seks sex: sæks, säx, sekks
    sju syv: sjau, sjuv, shu, schu, sjy
    åtte åtta: ått, otte, otta, åttæ
    ni nio: nie, nie, nije
    ti tio: tie, tije
    elleve elva: elve, ellve, ælve, ølløv, ølleve, elv, ellev, älva
    tolv: tålv, tøll, tolve
    tretten tretton: trættn, trettan, trætten, trettn
    fjorten fjorton: fjortan, fjortn, fjotten
    femten femton: femtan, fæmten, fæmtn, femtn
    seksten sexton: seisten, sæisten, seistn, sekstan, seistan
    sytten sjutton: søtten, søttn, syttan, søttan, sauttan
    atten arton: attn, aderton  # not "attan", which would cover the card "åttan"
    nitten nitton: nittan, nittn
    tjue tjugo: tjuge, tyve, tjugi, tjugu, kjue, tjuve, tju
    tretti trettio: tredve, trætti, trædve, tredeve, træddve
    førti fyrtio: førr, førtio, førtti, førri, fyrti, fyrr
    femti femtio: fæmti
    seksti sextio: sæksti, sexti
    sytti sjuttio: søtti, sjutti, sjautti
    hundre hundra: hunder, hundr, hundrede
    # Things
    glass glas: glaset, glasset, glase, glasse, koppen, kopp, boksen, burken, flaska, flaskan
    tomt: tømt, tåmt, tomme, tomma, tumt
    pause paus: pausa, pausen, pøuse, pæuse, timeout, break, rast
    poeng poäng: pång, poæng, poing, pts, p, prikker, pinnar, poenger
    kort: kortet, korta, kortene, korten, kårt
    runde runda omgang omgång: runden, rundan
    neste nästa: næste
    tilbake tillbaka: tebake, tebaka, tilbaka, tibake, tillbaks, tebaks, tilbakers, attende, tilbage, tillbakas
    igang igång: igong
    vent vänta: vente, venta
    videre vidare: vidre, viare
    ferdig färdig: færdig, ferdi, færri, ferig, ferige, færi, ferdige, färdiga, färdigt
    gabong: gabång, gabon, gabbong, gabung, kabong, gabongen, gabonga, gabang
    hagefyr: hagefyren, hagafyr, hagefyrn, hagfyr
    kolonne kolumn: kolonna, kolumnen, kolonnen, spalte
    rad: raden, rada, rekke, rekka, rekkje
    øverst øvst: øverste, øvste, översta, øvre, oppe
    nederst nedst: nederste, nedste, nedersta, nedre, nede, nere, underst, understa
    høyre høgre: høger, høgra
    venstre vänster: vänstra
  # An unknown word is tried with the ending before the colon in place of one after it. "-" is no ending.
  ending:
    eren: ern, arn, aren, ærn, era, eran, arin
    ere: erne, arane, arene
    or: orna
    en: n, jen, a, an, in
    er: ar, e, a, ær
    e: "a, -"
  # Any compound that ends so: "tissepause", "rökpaus".
  last_part: {pause: "pause, paus, pausa"}
  # As in "7-eren" and "10:an".
  after_digits: {card: "er, eren, ern, ar, aren, arn, a, an"}
