# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_drew: Nu kan du lägga ett kort, eller säga pass.
  tip_cheating: Det är tillåtet att lägga fel kort, tills någon ropar fusk innan nästa har lagt.
  tip_challenge: Den som åker fast för fusk, eller ropar fusk i onödan, får ett straffkort.
  tip_several: Har du flera vanliga kort av samma valör får du lägga dem samtidigt.
  tip_gabong: Gabong är när hela handen tillsammans är lika med kortet på bordet, och får ropas när som helst.
  tip_hands: Säg korten du har kvar, så räknar jag ut poängen.
  tip_scoring_book: Den som går ut får poängen i alla andra händer.
  tip_scoring_lowest: Alla får poängen i sin egen hand, så gör dig av med åttor och tvåor.
  tip_next_round: Säg nästa runda när ni är klara.
