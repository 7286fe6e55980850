# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_count: "{counter} byrjar, de seier eitt tal kvar med klokka, og {drinker} ropar tomt glas om det blir tomt først."
  tip_caught: Når glaset blir tomt først, drikk den som hadde neste tal, og de tel på nytt.
  tip_equal: Er korta like, taper både opp og ned.
  tip_ace: Ess er lågast, og konge er høgast.
  tip_twins: Viser fleire bunkar same verdi, vel eg, om du ikkje seier fargen.
  tip_likt: "Rett på likt gir to andre kvar sin drikkerunde: sei namna."
  tip_two_counts: To teljingar går samtidig, så tel sjølve, og sei ferdig telt til slutt.
  tip_hageluking: Når stokken er tom, blir nedste rad ny stokk, og det skjer tre gonger.
  tip_empty_deck: Når stokken er tom, seier de hageluking, så fortel eg kva de gjer.
  tip_advance_call: Er du nestemann, kan du melde opp, ned eller likt før bunken er vald.
  tip_advance_called: Meldinga gjeld same bunke, og er ho rett, deler du ut slurkar.
  tip_gris: Legg nokon tommelen på bordet, er det gris, og den som kjem sist, tek slurkane.
