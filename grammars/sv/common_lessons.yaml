# Teaching the games. A lesson, with the prompt after it, must take under 25 seconds to say.
intents:
  lesson: "(förklara (spelet | reglerna) | vilka är reglerna) [i {game}] | (förklara | lär oss) {game} [{card_mode:cards}] | hur spelar (vi | man) [{game}]"
  lay_out: hur lägger vi ut korten
  special_cards: vilka är specialkorten
  no_lesson: sluta förklara

hints:
  lesson: förklara spelet

replies:
  offer_lesson: Ska jag förklara spelet?
  lesson_hageleik_goal: I Hageleik gissar ni i tur och ordning på nästa kort, tills leken är slut.
  lesson_hageleik_turn: "Välj en hög och säg upp, ner eller lika. Till exempel: ner på kung."
  lesson_hageleik_loss: Missar du dricker du medan de andra räknar högens kort. Vatten går bra.
  lesson_hageleik_empty: Blir glaset tomt först dricker den som skulle räkna.
  lesson_hageleik_layout: Lägg ut sexton kort, fyra gånger fyra, med bilden upp. Ess är lägst.
  lesson_hageleik_turn_real: Välj en hög, gissa upp, ner eller lika, och lägg på nästa kort.
  lesson_hageleik_tell: "Säg till mig: rätt, eller fel och antal kort."
  lesson_gabong_goal: I Gabong ska du bli av med dina kort.
  lesson_gabong_hands: Du ser dem i mobilen eller på skärmen, och givaren tar upp först.
  lesson_gabong_turn: "Följ färg eller valör: ropa kortet, eller tryck på det. Kan du inte, säg dra."
  lesson_gabong_sum: Är handens summa lika med kortet på bordet, ropa Gabong.
  lesson_gabong_layout: Blanda två lekar, ge fem kort var och vänd upp ett.
  lesson_gabong_turn_real: "Bli av med korten: följ färg eller valör, eller dra ett."
  lesson_gabong_tell: Lägger du sista kortet, säg att du är ute.
  how_won_book: Flest poäng vinner.
  how_won_lowest: Lägst poäng vinner.
  lesson_count_start: Ni har korten, och jag följer räkningen. Säg vem som dricker och hur långt ni ska räkna.
  lesson_count_empty: Räkna i tur och ordning. Blir glaset tomt först, ropa tomt glas. Då dricker den som inte hann.
  lesson_over: Då spelar vi.
  lay_out_hageleik: >-
    Blanda utan jokrar och lägg sexton kort med bilden upp, i fyra rader om fyra. Dealern håller resten och lägger
    ett kort på den hög som väljs.
  lay_out_gabong: >-
    Blanda två lekar utan jokrar och ge fem kort var. Lägg resten mitt på bordet och vänd upp ett. Är det en tvåa,
    trea, åtta eller kung vänder ni ett till.
  # Gabong's special cards can be asked about in any game.
  tip_two: Efter en tvåa måste nästa spelare lägga en tvåa till, eller dra två kort per tvåa.
  tip_three: En trea hoppar över nästa spelare.
  tip_eight: En åtta får läggas på alla färger, och den som lägger den väljer ny färg.
  tip_eight_stops_two: Vid det här bordet stoppar en åtta tvåorna.
  tip_king: En kung vänder riktningen.
  tip_run: Efter fyra lika i rad drar nästa spelare lika många kort som valören.
