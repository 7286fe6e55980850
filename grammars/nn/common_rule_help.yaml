# Questions about either game's rules. Each game's own file has more sentences, and ../everyday/ has the key words.
lists:
  game_term: {hageluking: hageluking}

intents:
  rule_help: "forklar {game_term:topic}"
  card_does: "kva gjer [ein] {rank} i {game}"
  card_worth: "kva er [ein] {rank} verd i {game}"

replies:
  # Hageleik
  faq_empty: >-
    Eit gjennomsiktig glas er tomt når siste dropen er ute. Skum tel ikkje.
    Ein boks eller kopp er tom når han står på bordet.
  faq_loss: Bommar du, drikk du medan dei andre tel til talet på kort i bunken. Vatn gjeld òg.
  faq_emptied: Rop tomt glas. Då drikk den som skulle seie neste tal.
  faq_deck_empty: "Då er det hageluking: nedste rad blir stokka til ein ny stokk. Det skjer tre gonger."
  faq_hands: De treng ingen mobil. Alle korta ligg på bordet.
  faq_refill: Fyll på først når glaset er tomt. Det du har att, tek du med deg til neste runde.
  faq_amount: Fyll så mykje som kjennest greitt for deg.
  faq_glass: Alle glas går an, og boks òg. Det er mest rettferdig om dei er like store.
  faq_drink: Du vel sjølv kva du drikk, og vatn gjeld. Du kan alltid stå over.
  faq_equal: Er korta like, taper både opp og ned. Berre den som sa likt, vinn.
  faq_twins: Viser fleire bunkar same kort, vel dealeren. Sei fargen eller plassen om du vil velje sjølv.
  faq_ace: Ess er lågast, og konge er høgast.
  faq_leaving: Leiken går vidare, og vi hoppar over plassen. Sei til dømes at Ola tek pause.
  faq_dispute: Bordet avgjer. Sei nei, og namnet på den som skal drikke.
  faq_decks: Éin kortstokk held. Er de mange, kan de bruke to eller tre.
  faq_players: Minst tre og høgst førti. Det går best med færre enn femten.
  faq_counting: Den til venstre for den som drikk, byrjar. Så seier de eitt tal kvar, så sakte de vil.
  faq_likt: Gjettar du rett på likt, vel du to andre. Dei får kvar sin drikkerunde.
  faq_hageluking: Når stokken er tom, blir nedste rad stokka til ein ny. Det skjer tre gonger.
  faq_advance: Er du nestemann, kan du melde ei retning før bunken er vald. Har du rett, deler du ut slurkar.
  faq_gris: Legg tommelen på bordet i det stille. Den som kjem sist, tek slurkane.
  faq_rules: Vel ein bunke, og sei opp, ned eller likt. Tek du feil, drikk du medan dei andre tel korta i bunken.
  faq_hagefyr: Hagefyr fann på leiken. I kveld er det eg som er dealer.
  # Gabong
  one_card: "eitt kort"
  some_cards: "{number:number} kort"
  card_is_worth: "{rank:Rank_noun} gir {points:number} poeng."
  two_does: "Nestemann legg ein toar til, eller trekkjer to kort for kvar toar og mistar turen."
  three_does: "Ein trear hoppar over nestemann."
  eight_does: "Ein åttar kan leggjast på alt, men bergar deg ikkje frå ein toar. Du vel fargen."
  eight_does_stop: "Ein åttar kan leggjast på alt, og stoppar ein toar òg. Du vel fargen."
  king_does: "Kvar konge snur retninga."
  plain_does: "{rank:Rank_noun} er eit vanleg kort. Etter fire på rad trekkjer nestemann {cards}."
  rule_penalties: "Eitt kort for juks, for å rope juks utan grunn, for å spele utanfor tur og for å røre korta før givaren. Falsk Gabong kostar {cards}."
  rule_cheating: "Den som juksar, tek tilbake kortet, får eitt straffekort og mistar turen. Den som ropar juks utan grunn, får eitt kort."
  rule_false_gabong: "Falsk Gabong kostar {cards}."
  rule_touching: "Å røre korta før givaren kostar eitt kort."
  rule_out_of_turn: "Å spele utanfor tur kostar eitt kort."
  rule_gabong: "Når summen av heile handa er lik kortet på bordet, ropar du Gabong og går ut. Det gir {points:number} poeng."
  rule_run: "Etter fire like på rad trekkjer nestemann så mange kort som verdien, og mistar turen."
  rule_scoring_book: "Den som går ut, får poenga i alle dei andre hendene. Flest poeng vinn."
  rule_scoring_lowest: "Alle får poenga i si eiga hand. Færrast poeng vinn."
  in_game: "I {game:Game}: {answer}"
  no_special_cards: Ingen kort gjer noko spesielt. Ess er lågast, og konge er høgast.
  card_ranks: "{rank:Rank_noun} tel som {rank:number}. Ess er lågast, og konge er høgast."
  rule_no_cheating: Vi spelar utan juks.
  rule_card_points: Åttar gir femti poeng, toar tjue, og trear, firar og femmar fem. Alle andre kort gir ti.
  rule_following: Følg farge eller verdi, eller legg ein åttar. Kan du ikkje, trekkjer du eitt kort, og så legg du eller passar.
  rule_several: Du kan leggje fleire kort med same verdi, men berre éin trear eller åttar om gongen.
  rule_deck_empty: Alle korta utanom det øvste blir stokka til ein ny trekkbunke.
  rule_last_card: Du kan gå ut på eit spesialkort òg, men det siste kortet har ingen verknad.
  rule_hands: "Når eg deler ut, ser du korta på mobilen: skann QR-koden. Utan mobil trykkjer du på namnet ditt på skjermen."
  rule_deal: Alle får fem kort kvar frå starten.
  rule_decks: De treng to kortstokkar.
  rule_players: Minst tre og høgst tjue.
  rule_hagefyr: Hagefyr fann på Hageleik. I kveld fører eg poenga.
