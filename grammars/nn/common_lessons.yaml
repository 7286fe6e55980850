# Teaching the games. A lesson, with the prompt after it, must take under 25 seconds to say.
intents:
  lesson: "(forklar (spelet | reglane) | kva er reglane) [i {game}] | (forklar | lær oss) {game} [{card_mode:cards}] | korleis spelar (vi | me) [{game}]"
  lay_out: korleis legg (vi | me) ut korta
  special_cards: kva er spesialkorta
  no_lesson: slutt å forklare

hints:
  lesson: forklar spelet

replies:
  offer_lesson: Skal eg forklare spelet?
  lesson_hageleik_goal: I Hageleik gjettar de etter tur på neste kort, til stokken er tom.
  lesson_hageleik_turn: "Vel ein bunke, og sei opp, ned eller likt. Til dømes: ned på konge."
  lesson_hageleik_loss: Bommar du, drikk du medan dei andre tel korta i bunken. Vatn gjeld òg.
  lesson_hageleik_empty: Blir glaset tomt først, drikk den som skulle telje.
  lesson_hageleik_layout: Legg ut seksten kort, fire gonger fire, med biletet opp. Ess er lågast.
  lesson_hageleik_turn_real: Vel ein bunke, gjett opp, ned eller likt, og legg på neste kort.
  lesson_hageleik_tell: "Sei til meg: rett, eller bom og talet på kort."
  lesson_gabong_goal: I Gabong skal du bli kvitt korta dine.
  lesson_gabong_hands: Du ser dei på mobilen eller skjermen, og givaren tek opp først.
  lesson_gabong_turn: "Følg farge eller verdi: rop kortet, eller trykk på det. Kan du ikkje, sei trekk."
  lesson_gabong_sum: Er summen av handa lik kortet på bordet, rop Gabong.
  lesson_gabong_layout: Bland to kortstokkar, gi fem kort kvar, og snu eitt.
  lesson_gabong_turn_real: "Bli kvitt korta: følg farge eller verdi, eller trekk eitt."
  lesson_gabong_tell: Legg du siste kort, sei at du er ute.
  how_won_book: Flest poeng vinn.
  how_won_lowest: Færrast poeng vinn.
  lesson_count_start: De har korta, og eg følgjer teljinga. Sei kven som drikk, og kor langt de skal telje.
  lesson_count_empty: Tel etter tur. Blir glaset tomt først, rop tomt glas. Då drikk den som ikkje rakk talet sitt.
  lesson_over: Då spelar vi.
  lay_out_hageleik: >-
    Stokk utan jokerar, og legg seksten kort med biletet opp, i fire rader på fire. Dealeren held resten, og legg
    eitt kort på bunken som blir vald.
  lay_out_gabong: >-
    Bland to kortstokkar utan jokerar, og gi fem kort kvar. Legg resten midt på bordet, og snu eitt. Er det ein toar,
    trear, åttar eller konge, snur de eitt til.
  # Gabong's special cards can be asked about in any game.
  tip_two: Etter ein toar må nestemann leggje ein toar til, eller trekkje to kort for kvar.
  tip_three: Ein trear hoppar over nestemann.
  tip_eight: Ein åttar kan leggjast på alle fargar, og den som legg han, vel ny farge.
  tip_eight_stops_two: Ved dette bordet stoppar ein åttar toarane.
  tip_king: Ein konge snur retninga.
  tip_run: Etter fire like på rad trekkjer nestemann like mange kort som verdien.
