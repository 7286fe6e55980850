# The words that can stand round a command and add no meaning, and those that mark a line as talk.
# A word that is in none of these lists has a meaning of its own. Bokmål stands for its forms in common_dialects.yaml.
lists:
  aside:
    # The commonest fillers before, in and after a command. They are heard on less evidence than the rest.
    opening: eh, øh, ehm, hm, ja, okei, okej, altså, alltså, da, så, nå
    between: liksom, typ, vel, väl, jo, ju, nok, nog, altså, alltså, faktisk, faktiskt
    closing: da, for faen, for fan, tror jeg
    # Anywhere, also inside a command.
    filler:
      # Hesitation
      - å ja, åja, å ja meg, eh, ehm, em, øh, øhm, ø, æh, æhm, eeh, hm, mm, m, ah, åh, oh, uh, uhm, um, tja, tjo, nja, nå ja, mja, ehh, hæ, hä
      - ja, ok, okei, okej, okay, oki, okidoki, greit, greitt, javel, ja vel, jaha, joho, nåvel, nuvel, nåväl, nåja
      - allright, alright, ålreit, ålrait, right, well, sånn, sådär, så där, sådärja, sånn ja, såja, slik, sånt
      - la meg (se | sjå | tenke | tenkje), lat meg (sjå | tenkje), låt mig (se | tänka), låt se, få (se | sjå)
      - (skal | ska) (vi | jeg) (se | sjå), vi får (se | sjå), (nå | da) skal vi (se | sjå), (se | sjå) her
      - hva (heter | heiter) (det | den), hva det (heter | heiter), hva skal (jeg | vi | man) (si | ta | velge)
      # Particles
      - da, så, nå, vel, väl, jo, ju, nok, nog, altså, alltså, asså, assa, altso, ass, as, liksom, lissom, typ, bare
      - jammen, jaggu, sannelig, minsann, stakkars, akkurat, nettopp, precis, just, just det, tror [jeg] nesten, rett og greit, egentlig, eigentleg, egentligen, faktisk, faktiskt, rett og slett, helt enkelt
      - selvfølgelig, sjølvsagt, selvsagt, sjølsagt, såklart, så klart, klart, självklart, förstås, naturligvis
      - naturligtvis, givetvis, åpenbart, absolutt, absolut, definitivt, garantert, garanterat, lett, lätt, seff
      - sjø, sjø du, ass, gitt, serru, ser du, skjønner du, vettu, vet du, veit du, vetu, vøtt, vett, va, lell
      - hörru, hörni, hörrni, hørru, dårå, dåra, ra, a, ska du veta, vetja, vettja, serrö, visst ja
      - her, der, endelig, endeleg, äntligen, dessverre, diverre, tyvärr, i hvert fall, i alle fall, iallfall, iaf
      - ihvertfall, uansett, likevel, gjerne, gärna, selv, også, också, òg, i så fall, isåfall, heller, hellre
      - tror jeg, (tenker | tenkjer | tänker) jeg, (tipper | tippar | gjetter | gissar | antar) jeg, sier jeg
      # Swearing
      - faen, fan, faan, fanken, fader, farsken, pokker, søren, helvete, helvette, hælvete, helsike, helsikke, satan
      - "[fy | for | å | hva] (faen | fan | fader | søren | pokker | helvete | hælvete | svarte | satan | farao | bøvelen)"
      - (faen | fan | helvete | satan | pokker | søren) (heller | også | ta | i helvete), i helvete, fyfaen, fyfan, forfaen
      - faen meg, fanimeg, faenmeg, fanimej, fanemej, ta meg (faen | fan), vafan, va fan, for sjutton, for tusan, tusan
      - pinadø, pinade, søkkanes, fillern, jævla, jävlar, jævel, jäkla, jäklar, jädrar, forbanna, helvetes, satans, fuckings, fucking, fuck
      - fuck it, shit, skitt, skit, dritt, drit, pokkers, hestkuk, steike, steike ta, dæven, dæven han, dægern, dæggern
      - herregud, herregud da, herrejesus, herre gud, herre jævlar, jøss, jøsses, jisses, gud, guri, attans, fy, uff, huff
      - oi, oj, ojoj, oioi, ops, oops, hoppsan, au, æsj, äsch, usch, puh, phew, wow, yess, yay, jippi, juhu, woho, wohoo
      - ha, haha, hahaha, hehe, ha ha, hah, bam, boom, bom sa det, tada, voila, pang, smack, poff, hoi, hey ho, ah ja, gå på, hurra
      # Politeness
      - please, plis, pliis, snälla, vær så snill, ver så snill, er du snill, er du snäll, er du grei, vær så god
      - ver så god, værsågod, varsågod, var så god, varsågoda, om jeg får be, takk skal du ha
    # Before or after a command. But a name beside one of these is only spoken to.
    remark:
      - takk, tack, tusen takk, takk for det, tack så mycket, tackar, hei, hej, hallo, hallå, hey, heia, ey, yo
      - kom igjen, kom an, come on, kjør på, kjør, sett i gang, lets go, let s go, go, skål, bra, fint, flott, supert
      - topp, toppen, herlig, härligt, nice, perfekt, digg, kult, gött, najs, lykke til, lycka till, grattis, gratulerer
      - (hvorfor | kvifor | varför) ikke, (stopp | slutt å | sluta) (tellinga | tellingen | teljinga | telle | räkna)
      - mine damer og herrer, mina damer och herrar, kjære, kära, hør her, hør, høyr, lyssna, hør etter, se, sjå, kolla
      - (drit | skit | blås) i [det], (skit | samme | same | samma) (samma | det | faen | fan), skitsamma, skitt au
      - det får (gå | holde | halde | briste eller bære | bära eller brista), pytt, whatever, yolo, all in, jaja
      - "[og] [så | nå | da] er det (deg | du | din tur)"
      - er du (der | våken | vaken), (hører | høyrer | hör) du (meg | oss)
      - hvor var vi, hva (kommer | er det) nå, nå (gjelder | gjeld | gäller) det, skynda på
      - din tur, min tur, det er min tur, det er meg, (nå | da) er det (meg | jeg | min tur), er det (meg | jeg | min tur) [igjen]
      - denne (gangen | gongen | gången | runde), den her (gangen | gången | runde), for min del, for meg, til meg
      - som (vanlig | vanleg | vanligt | alltid), så (lenge | länge), med en (gang | gong), (med | på) en gång, direkt
      - fort, kjapt, snabbt, fortare, fortere, (skynd | skynda | kjapp) deg, allerede, allereie, redan
      - jeg (vant | vann | vinner), (der | nå) (satt | sitter) den, (ta | der har du) den, ferdig snakka, punktum, basta
      - (drikk | drikk opp | bånn | bånski | botten upp | svelg), neste, nestemann, (vet | veit) du hva
    # Those who are spoken to. Straight before a command they would be its subject: "du tek ned på kongen".
    address:
      - du, dere, alle, alle sammen, alle saman, alle i hopa, folkens, folk, gutta, gutter, gutar, jenter, karer, karar
      - gjengen, gänget, grabbar, tjejer, killar, gubbar, venner, vänner, kompis, mann, baby, dealer, dealeren, maskin
    # With a word or two, as a clause of its own: "gabong, din luring".
    scolding: din, ditt, dine, dina, deres, dykkar, dokkers, era
    # Fillers in the middle of a command only, since they are verbs too: "det blir la upp på trean".
    inside: la, ba
    # Not with a number: "fire igjen" is what is left.
    again: igjen
    # Only after a command.
    tag: >-
      det (gikk | var) [jo] (fort | kjapt | snabbt | godt | gott),
      sa jeg, for (lenge | länge) (siden | sidan | sedan | sen), den, denne, den (der | her), på den [der | her], (blir | er) det, det blir det, får det bli, eller
    # Between a slip and its correction. Elsewhere only before a command, since after one it takes the command back.
    rather:
      - nei, nei da, å nei, eller nei, eller (vent | vänta), eller (forresten | förresten), eller (heller | hellre | snarere)
      - eller (rettere | rättare) sagt, rettere sagt, eller kanskje heller, eller vet du hva, eller nei forresten
      - vent, vänta, (vent | vänta) (litt | nå | da), stopp, forresten, förresten, eller så, ikke det, (stryk | glem | glöm) det
      - jeg mener, jeg sa feil, jeg (regnet | regna | rekna | räknade | telte | talde) feil, (sa | tok) feil, jeg tok feil, det var feil, rettelse, rättelse, korreksjon, tuller, tulla
      - skojar, skoja, jeg (ombestemmer | ombestemte | ångrar | angrer | ändrar) meg, jeg bytter [til], bytt til
      - oi, oj, ops, oops, hoppsan, hva (sier jeg | er det jeg sier)
      - aldri i (livet | verden | verda), aldrig i (livet | världen), ikke (tale om | en chans | sjans | sjanse | faen), på (skoj | tull)
    # A correction may follow, but by itself it takes nothing back.
    sorry: feil, sorry, sori, unnskyld, unnskyl, orsak, beklager, beklagar, förlåt, ursäkta
    # After a correction: "dama, kongen meiner eg".
    meant: mener jeg, skulle det (være | vere | vara), var det, skal det (være | vere | vara), i (stedet | staden | stället), istället, isteden, istedenfor
    # Before a name, in the west and the north: "ho Sara".
    article: han, hun, n, a
    joint: og, men
    # These go with a guess or a score, but make talk of other commands: "kanskje Per blir med".
    hedge: >-
      kanskje, kanske, visst, sikkert, säkert, antakelig, antagligen, muligens, troligen, nesten tror jeg,
      eller (noe | noko | no | något | nåt) [sånt], eller så, elns, ellerno
    # Only with the wake word.
    request: (kan | kunne | kunde | vil) (du | vi | jeg) [få], (være | vere | vara) [så] (snill | snäll | grei) (å | og), gidder du [å]
    # The subject again, after its sentence: "eg tek ned på dama, eg".
    echo: jeg, vi
  # A command that begins so, and is said to somebody, is advice: "kjør ned på kongen, Ola". Only as spelt here.
  imperative:
    do: kjør, kör, køyr, legg, lägg, spill, spel, spela, trekk, dra, velg, välj, prøv, fortsett, fortsätt, hiv, sleng
    say: si, sei, säg
  # A clause that begins so moves the command beside it elsewhere: "etter maten, då held vi fram".
  setting:
    time: når, när, etter, etterpå, efteråt, snart, senere, seinare, senare, sedan, i morgen, i morgon, imorgon, hvis, viss, dersom, ifall
    place: på, hos, hjå
    offer: (vil | skal) (noen | nokon | någon | du | dere) ha, hvem vil ha
    complement: i, fra, meg fra  # after a command only: "eg treng ein pause, frå jobben"
  # A lone word with such an ending, before a command, is what the command is about: "volumet, ned på fem".
  definite: {noun: "en, et"}
  # Commands in another language, but not as spelt here.
  false_friend:
    leaving: "(jeg | eg | æ) [må | skal] (dra | drar | dreg), (må | skal) (jeg | eg | æ) dra, (drar | dreg) (jeg | eg | æ)"
  talk:
    negation: ikke, aldri, aldrig, ingen, inget, inga, neppe, knappast, uten, utan, nesten, nästan
    question: >-
      hva, hvem, hvor, når, när, hvorfor, kvifor, korfor, koffer, varför, hvilken, vilken, kan, kunne, skal vi, skal jeg, får vi,
      er det, har du, har dere
    person: du, han, hun, de, dei, dom, dere, man, alle, noen, nokon, någon, folk
    time: vanligvis, vanligtvis, ofte, ofta, iblant, ibland, av og til, noen ganger, snart, senere, seinare, senare, sen, etterpå, etterhvert, i morgen, i morgon, imorgon, ennå, enno, ännu
    # These make a quotation, a wish or advice of a command, even from another clause.
    frame: >-
      sa han, sa hun, sa, sade, sagt, ropte, skrev, ville, skulle, burde, borde, bør, hadde, hade, hvis, viss, dersom, ifall, vore, om jeg,
      om du, om han, om hun, om vi, om man, tenk om, tänk om, alltid, pleier, plar, brukar, bruker, betyr, betyder, tyder,
      i går, igår, i fjor, i fjol, i stad, i sted, ista, nyss, siste gang, siste gong, sist, siste runde, siste gången,
      neste gang, neste gong, neste gång, sier han, sier hun, sier du, sier man, sier de, han sier, hun sier, du sier,
      man sier, du må, må du, du kan, kan du, du skal, tips, råd, anbefaler, eksempel, exempel, f eks, t ex, heter, heiter, tog, vant, bommet, bomma, drakk, drack,
      tok, gikk, tapte, förlorade, valgte, valde, regelen, regeln, enten, anten, antingen, lurer på, undrar, funderar på, vurderer,
      tenkte jeg, tänkte jag, foreslår, föreslår, at du, att du, husk å, hugs å, kom ihåg att, alexa, google, spotify
