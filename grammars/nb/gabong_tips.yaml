# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_drew: Nå kan du legge et kort, eller si pass.
  tip_cheating: Det er lov å legge feil kort, til noen roper juks før nestemann har lagt.
  tip_challenge: Den som blir tatt i juks, eller roper juks uten grunn, får et straffekort.
  tip_several: Har du flere vanlige kort med samme verdi, kan du legge dem samtidig.
  tip_gabong: Gabong er når hele hånden til sammen er lik kortet på bordet, og kan ropes når som helst.
  tip_hands: Si kortene du har igjen, så regner jeg ut poengene.
  tip_scoring_book: Den som går ut, får poengene i alle de andre hendene.
  tip_scoring_lowest: Alle får poengene i sin egen hånd, så kvitt deg med åttere og toere.
  tip_next_round: Si neste runde når dere er klare.
