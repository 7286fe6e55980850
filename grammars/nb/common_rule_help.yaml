# Questions about either game's rules. Each game's own file has more sentences, and ../everyday/ has the key words.
lists:
  game_term: {hageluking: hageluking}

intents:
  rule_help: "forklar {game_term:topic}"
  card_does: "hva gjør [en] {rank} i {game}"
  card_worth: "hva er [en] {rank} verdt i {game}"

replies:
  # Hageleik
  faq_empty: >-
    Et gjennomsiktig glass er tomt når siste dråpe er ute. Skum teller ikke.
    En boks eller kopp er tom når den står på bordet.
  faq_loss: Bommer du, drikker du mens de andre teller til antall kort i bunken. Vann gjelder også.
  faq_emptied: Rop tomt glass. Da drikker den som skulle si neste tall.
  faq_deck_empty: "Da er det hageluking: nederste rad blir stokket til en ny stokk. Det skjer tre ganger."
  faq_hands: Dere trenger ingen mobil. Alle kortene ligger på bordet.
  faq_refill: Fyll på først når glasset er tomt. Det du har igjen, tar du med deg til neste runde.
  faq_amount: Fyll så mye som kjennes greit for deg.
  faq_glass: Alle glass går an, og boks også. Det er mest rettferdig om de er like store.
  faq_drink: Du velger drikken selv, og vann gjelder. Du kan alltid stå over.
  faq_equal: Er kortene like, taper både opp og ned. Bare den som sa likt, vinner.
  faq_twins: Viser flere bunker samme kort, velger dealeren. Si fargen eller plassen om du vil velge selv.
  faq_ace: Ess er lavest, og konge er høyest.
  faq_leaving: Spillet går videre, og vi hopper over plassen. Si for eksempel at Ola tar pause.
  faq_dispute: Bordet avgjør. Si nei, og navnet på den som skal drikke.
  faq_decks: Én kortstokk holder. Er dere mange, kan dere bruke to eller tre.
  faq_players: Minst tre og høyst førti. Det går best med færre enn femten.
  faq_counting: Den til venstre for den som drikker, begynner. Så sier dere ett tall hver, så sakte dere vil.
  faq_likt: Gjetter du riktig på likt, velger du to andre. De får hver sin drikkerunde.
  faq_hageluking: Når stokken er tom, blir nederste rad stokket til en ny. Det skjer tre ganger.
  faq_advance: Er du nestemann, kan du melde en retning før bunken er valgt. Har du rett, deler du ut slurker.
  faq_gris: Legg tommelen på bordet i det stille. Den som kommer sist, tar slurkene.
  faq_rules: Velg en bunke, og si opp, ned eller likt. Tar du feil, drikker du mens de andre teller kortene i bunken.
  faq_hagefyr: Hagefyr fant på leken. I kveld er det jeg som er dealer.
  # Gabong
  one_card: "ett kort"
  some_cards: "{number:number} kort"
  card_is_worth: "{rank:Rank_noun} gir {points:number} poeng."
  two_does: "Nestemann legger en toer til, eller trekker to kort for hver toer og mister turen."
  three_does: "En treer hopper over nestemann."
  eight_does: "En åtter kan legges på alt, men redder deg ikke fra en toer. Du velger fargen."
  eight_does_stop: "En åtter kan legges på alt, og stopper også en toer. Du velger fargen."
  king_does: "Hver konge snur retningen."
  plain_does: "{rank:Rank_noun} er et vanlig kort. Etter fire på rad trekker nestemann {cards}."
  rule_penalties: "Ett kort for juks, for å rope juks uten grunn, for å spille utenfor tur og for å røre kortene før giveren. Falsk Gabong koster {cards}."
  rule_cheating: "Den som jukser, tar tilbake kortet, får ett straffekort og mister turen. Den som roper juks uten grunn, får ett kort."
  rule_false_gabong: "Falsk Gabong koster {cards}."
  rule_touching: "Å røre kortene før giveren koster ett kort."
  rule_out_of_turn: "Å spille utenfor tur koster ett kort."
  rule_gabong: "Når summen av hele hånden er lik kortet på bordet, roper du Gabong og går ut. Det gir {points:number} poeng."
  rule_run: "Etter fire like på rad trekker nestemann så mange kort som verdien, og mister turen."
  rule_scoring_book: "Den som går ut, får poengene i alle de andre hendene. Flest poeng vinner."
  rule_scoring_lowest: "Alle får poengene i sin egen hånd. Færrest poeng vinner."
  in_game: "I {game:Game}: {answer}"
  no_special_cards: Ingen kort gjør noe spesielt. Ess er lavest, og konge er høyest.
  card_ranks: "{rank:Rank_noun} teller som {rank:number}. Ess er lavest, og konge er høyest."
  rule_no_cheating: Vi spiller uten juks.
  rule_card_points: Åtter gir femti poeng, toer tjue, og treer, firer og femmer fem. Alle andre kort gir ti.
  rule_following: Følg farge eller verdi, eller legg en åtter. Kan du ikke, trekker du ett kort, og så legger du eller passer.
  rule_several: Du kan legge flere kort med samme verdi, men bare én treer eller åtter om gangen.
  rule_deck_empty: Alle kortene utenom det øverste blir stokket til en ny trekkbunke.
  rule_last_card: Du kan gå ut på et spesialkort også, men det siste kortet har ingen virkning.
  rule_hands: "Når jeg deler ut, ser du kortene på mobilen: skann QR-koden. Uten mobil trykker du på navnet ditt på skjermen."
  rule_deal: Alle får fem kort hver fra starten.
  rule_decks: Dere trenger to kortstokker.
  rule_players: Minst tre og høyst tjue.
  rule_hagefyr: Hagefyr fant på Hageleik. I kveld fører jeg poengene.
