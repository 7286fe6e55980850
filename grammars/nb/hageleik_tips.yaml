# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_count: "{counter} begynner, dere sier ett tall hver med klokka, og {drinker} roper tomt glass om det blir tomt først."
  tip_caught: Når glasset blir tomt først, drikker den som hadde neste tall, og dere teller på nytt.
  tip_equal: Er kortene like, taper både opp og ned.
  tip_ace: Ess er lavest, og konge er høyest.
  tip_twins: Viser flere bunker samme verdi, velger jeg, om du ikke sier fargen.
  tip_likt: "Riktig på likt gir to andre hver sin drikkerunde: si navnene."
  tip_two_counts: To tellinger går samtidig, så tell selv, og si ferdig telt til slutt.
  tip_hageluking: Når stokken er tom, blir nederste rad ny stokk, og det skjer tre ganger.
  tip_empty_deck: Når stokken er tom, sier dere hageluking, så forteller jeg hva dere gjør.
  tip_advance_call: Er du nestemann, kan du melde opp, ned eller likt før bunken er valgt.
  tip_advance_called: Meldingen gjelder samme bunke, og er den riktig, deler du ut slurker.
  tip_gris: Legger noen tommelen på bordet, er det gris, og den som kommer sist, tar slurkene.
