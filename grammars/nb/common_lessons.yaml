# Teaching the games. A lesson, with the prompt after it, must take under 25 seconds to say.
intents:
  lesson: "(forklar (spillet | reglene) | hva er reglene) [i {game}] | (forklar | lær oss) {game} [{card_mode:cards}] | hvordan spiller vi [{game}]"
  lay_out: hvordan legger vi ut kortene
  special_cards: hva er spesialkortene
  no_lesson: slutt å forklare

hints:
  lesson: forklar spillet

replies:
  offer_lesson: Skal jeg forklare spillet?
  lesson_hageleik_goal: I Hageleik gjetter dere etter tur på neste kort, til stokken er tom.
  lesson_hageleik_turn: "Velg en bunke, og si opp, ned eller likt. For eksempel: ned på konge."
  lesson_hageleik_loss: Bommer du, drikker du mens de andre teller kortene i bunken. Vann gjelder også.
  lesson_hageleik_empty: Blir glasset tomt først, drikker den som skulle telle.
  lesson_hageleik_layout: Legg ut seksten kort, fire ganger fire, med bildet opp. Ess er lavest.
  lesson_hageleik_turn_real: Velg en bunke, gjett opp, ned eller likt, og legg på neste kort.
  lesson_hageleik_tell: "Si til meg: riktig, eller feil og antall kort."
  lesson_gabong_goal: I Gabong skal du bli kvitt kortene dine.
  lesson_gabong_hands: Du ser dem på mobilen eller skjermen, og giveren tar opp først.
  lesson_gabong_turn: "Følg farge eller verdi: rop kortet, eller trykk på det. Kan du ikke, si trekk."
  lesson_gabong_sum: Er summen av hånden lik kortet på bordet, rop Gabong.
  lesson_gabong_layout: Bland to kortstokker, gi fem kort hver, og snu ett.
  lesson_gabong_turn_real: "Bli kvitt kortene: følg farge eller verdi, eller trekk ett."
  lesson_gabong_tell: Legger du siste kort, si at du er ute.
  how_won_book: Flest poeng vinner.
  how_won_lowest: Færrest poeng vinner.
  lesson_count_start: Dere har kortene, og jeg følger tellingen. Si hvem som drikker, og hvor langt dere skal telle.
  lesson_count_empty: Tell etter tur. Blir glasset tomt først, rop tomt glass. Da drikker den som ikke rakk tallet sitt.
  lesson_over: Da spiller vi.
  lay_out_hageleik: >-
    Stokk uten jokere, og legg seksten kort med bildet opp, i fire rader på fire. Dealeren holder resten, og legger
    ett kort på bunken som blir valgt.
  lay_out_gabong: >-
    Bland to kortstokker uten jokere, og gi fem kort hver. Legg resten midt på bordet, og snu ett. Er det en toer,
    treer, åtter eller konge, snur dere ett til.
  # Gabong's special cards can be asked about in any game.
  tip_two: Etter en toer må nestemann legge en toer til, eller trekke to kort for hver.
  tip_three: En treer hopper over nestemann.
  tip_eight: En åtter kan legges på alle farger, og den som legger den, velger ny farge.
  tip_eight_stops_two: Ved dette bordet stopper en åtter toerne.
  tip_king: En konge snur retningen.
  tip_run: Etter fire like på rad trekker nestemann like mange kort som verdien.
