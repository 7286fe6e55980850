# Questions about either game's rules. Each game's own file has more sentences, and ../everyday/ has the key words.
lists:
  game_term: {hageluking: hageluking}

intents:
  rule_help: "förklara {game_term:topic}"
  card_does: "vad gör [en] {rank} i {game}"
  card_worth: "vad är [en] {rank} värd i {game}"

replies:
  # Hageleik
  faq_empty: >-
    Ett genomskinligt glas är tomt när sista droppen är ute. Skum räknas inte.
    En burk eller mugg är tom när den står på bordet.
  faq_loss: Missar du dricker du medan de andra räknar till antalet kort i högen. Vatten går bra.
  faq_emptied: Ropa tomt glas. Då dricker den som skulle säga nästa tal.
  faq_deck_empty: "Då är det hageluking: nedersta raden blandas till en ny lek. Det händer tre gånger."
  faq_hands: Ni behöver ingen mobil. Alla kort ligger på bordet.
  faq_refill: Fyll på först när glaset är tomt. Det du har kvar tar du med dig till nästa runda.
  faq_amount: Fyll så mycket som känns lagom för dig.
  faq_glass: Alla glas går bra, och burk också. Det är mest rättvist om de är lika stora.
  faq_drink: Du väljer dryck själv, och vatten går bra. Du får alltid stå över.
  faq_equal: Är korten lika förlorar både upp och ner. Bara den som sa lika vinner.
  faq_twins: Visar flera högar samma kort väljer dealern. Säg färgen eller platsen om du vill välja själv.
  faq_ace: Ess är lägst och kung är högst.
  faq_leaving: Spelet fortsätter, och vi hoppar över platsen. Säg till exempel att Ola tar paus.
  faq_dispute: Bordet avgör. Säg nej och namnet på den som ska dricka.
  faq_decks: En kortlek räcker. Är ni många kan ni använda två eller tre.
  faq_players: Minst tre och högst fyrtio. Det går bäst med färre än femton.
  faq_counting: Den till vänster om den som dricker börjar. Sedan säger ni ett tal var, så långsamt ni vill.
  faq_likt: Gissar du rätt på lika väljer du två andra. De får var sin drickrunda.
  faq_hageluking: När leken är slut blandas nedersta raden till en ny. Det sker tre gånger.
  faq_advance: Står du näst på tur kan du förhandsgissa riktningen innan högen är vald. Har du rätt delar du ut klunkar.
  faq_gris: Lägg tummen på bordet i smyg. Den som kommer sist tar klunkarna.
  faq_rules: Välj en hög och säg upp, ner eller lika. Har du fel dricker du medan de andra räknar korten i högen.
  faq_hagefyr: Hagefyr hittade på leken. I kväll är det jag som är dealer.
  # Gabong
  one_card: "ett kort"
  some_cards: "{number:number} kort"
  card_is_worth: "{rank:Rank_noun} ger {points:number} poäng."
  two_does: "Nästa spelare lägger en tvåa till, eller drar två kort per tvåa och mister sin tur."
  three_does: "En trea hoppar över nästa spelare."
  eight_does: "En åtta får läggas på allt, men räddar dig inte från en tvåa. Du väljer färgen."
  eight_does_stop: "En åtta får läggas på allt, och stoppar även en tvåa. Du väljer färgen."
  king_does: "Varje kung vänder riktningen."
  plain_does: "{rank:Rank_noun} är ett vanligt kort. Efter fyra i rad drar nästa spelare {cards}."
  rule_penalties: "Ett kort för fusk, för att syna fel, för att spela utanför sin tur och för att röra korten före givaren. Falsk Gabong kostar {cards}."
  rule_cheating: "Fuskaren tar tillbaka kortet, får ett straffkort och mister sin tur. Den som synar fel får ett kort."
  rule_false_gabong: "Falsk Gabong kostar {cards}."
  rule_touching: "Att röra korten före givaren kostar ett kort."
  rule_out_of_turn: "Att spela utanför sin tur kostar ett kort."
  rule_gabong: "När summan av hela handen är lika med kortet på bordet ropar du Gabong och går ut. Det ger {points:number} poäng."
  rule_run: "Efter fyra lika i rad drar nästa spelare lika många kort som valören, och mister sin tur."
  rule_scoring_book: "Den som går ut får poängen i alla andra händer. Flest poäng vinner."
  rule_scoring_lowest: "Alla får poängen i sin egen hand. Lägst poäng vinner."
  in_game: "I {game:Game}: {answer}"
  no_special_cards: Inget kort gör något särskilt. Ess är lägst och kung är högst.
  card_ranks: "{rank:Rank_noun} räknas som {rank:number}. Ess är lägst och kung är högst."
  rule_no_cheating: Vi spelar utan fusk.
  rule_card_points: Åtta ger femtio poäng, tvåa tjugo, och trea, fyra och femma fem. Alla andra kort ger tio.
  rule_following: Följ färg eller valör, eller lägg en åtta. Kan du inte drar du ett kort, och sedan lägger du eller passar.
  rule_several: Du får lägga flera kort av samma valör, men bara en trea eller åtta åt gången.
  rule_deck_empty: Alla kort utom det översta blandas till en ny draghög.
  rule_last_card: Du får gå ut på ett specialkort också, men det sista kortet har ingen verkan.
  rule_hands: "När jag ger ser du korten i mobilen: skanna QR-koden. Utan mobil trycker du på ditt namn på skärmen."
  rule_deal: Alla får fem kort var från början.
  rule_decks: Ni behöver två kortlekar.
  rule_players: Minst tre och högst tjugo.
  rule_hagefyr: Hagefyr hittade på Hageleik. I kväll för jag poängen.
