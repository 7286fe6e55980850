# For a table that asked to be taught: one sentence a rule, said the first time that it comes up.
replies:
  tip_count: "{counter} börjar, ni säger ett tal var medsols, och {drinker} ropar tomt glas om det blir tomt först."
  tip_caught: När glaset blir tomt först dricker den som hade nästa tal, och ni räknar om från början.
  tip_equal: Är korten lika förlorar både upp och ner.
  tip_ace: Ess är lägst och kung är högst.
  tip_twins: Visar flera högar samma valör väljer jag, om du inte säger färgen.
  tip_likt: "Rätt på lika ger två andra var sin dryckesrunda: säg namnen."
  tip_two_counts: Två räkningar pågår samtidigt, så räkna själva och säg färdigräknat till slut.
  tip_hageluking: När leken är slut blir nedersta raden en ny lek, och det händer tre gånger.
  tip_empty_deck: När leken är slut säger ni hageluking, så berättar jag vad ni gör.
  tip_advance_call: Står du näst på tur kan du förhandsgissa upp, ner eller lika innan högen är vald.
  tip_advance_called: Förhandsgissningen gäller samma hög, och är den rätt delar du ut klunkar.
  tip_gris: Lägger någon tummen på bordet är det gris, och den som kommer sist tar klunkarna.
