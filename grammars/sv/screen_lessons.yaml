# The pictures of the lessons, and what a card in a hand tells of itself.
lesson:
  title:
    hageleik: Så spelar ni Hageleik
    gabong: Så spelar ni Gabong
    count: Så räknar ni
  done: Vi är redo
  offer: Första gången? Hagefyr kan förklara spelet.
  accept: Ja, förklara
  pick_pile: Välj en hög när det är din tur. Ess är lägst.
  lay_out_grid: Lägg 4 × 4 kort med bilden upp. Dealern håller resten.
  guess: 'Gissa om nästa kort går upp, ner eller blir lika: ”Ner på kung!”'
  guess_real: Välj en hög och gissa upp, ner eller lika. Dealern lägger på. Stämde det, säg ”rätt”.
  miss: Fel? Drick medan de andra räknar, ett tal för varje kort i högen.
  miss_real: Fel? Säg ”fel” och antalet kort i högen. Drick medan de andra räknar så långt.
  equal: Lika kort? Då vinner bara ”lika”.
  empty_glass: Glaset tomt först? Ropa ”tomt glas”, så dricker den som skulle räkna.
  weed: Leken slut? Nedersta raden blir ny lek, tre gånger.
  weed_real: Leken slut? Säg ”hageluking”. Det händer tre gånger.
  get_rid: Bli av med dina fem kort. Givaren tar upp sina först.
  deal: Två lekar, fem kort var, och vänd upp ett. Först av med korten? Säg ”jag är ute”.
  follow: 'Lägg samma färg eller valör: ”Hjärter knekt!” Annars: ”Dra”.'
  follow_real: Lägg samma färg eller valör. Kan du inte drar du ett kort.
  sum: Är handens summa lika med kortet på bordet? Ropa ”Gabong!”
  name_drinker: 'Säg vem som dricker och hur långt: ”Ola dricker till åtta”.'
  count: De andra säger ett tal var, medsols.
card:
  marks: {'2': '+2', '3': Hopp, '8': Färg, K: Vänd}
  plain: Vanligt kort
  tells: '{does} · {points} poäng'
