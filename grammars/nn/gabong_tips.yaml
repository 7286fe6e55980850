# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_drew: No kan du leggje eit kort, eller seie pass.
  tip_cheating: Det er lov å leggje feil kort, til nokon ropar juks før nestemann har lagt.
  tip_challenge: Den som blir teken i juks, eller ropar juks utan grunn, får eit straffekort.
  tip_several: Har du fleire vanlege kort med same verdi, kan du leggje dei samtidig.
  tip_gabong: Gabong er når heile handa til saman er lik kortet på bordet, og kan ropast når som helst.
  tip_hands: Sei korta du har att, så reknar eg ut poenga.
  tip_scoring_book: Den som går ut, får poenga i alle dei andre hendene.
  tip_scoring_lowest: Alle får poenga i si eiga hand, så kvitt deg med åttarar og toarar.
  tip_next_round: Sei neste runde når de er klare.
