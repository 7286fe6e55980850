# The pictures of the lessons, and what a card in a hand tells of itself.
lesson:
  title:
    hageleik: Slik spelar de Hageleik
    gabong: Slik spelar de Gabong
    count: Slik tel de
  done: Vi er klare
  offer: Første gong? Hagefyr kan forklare spelet.
  accept: Ja, forklar
  pick_pile: Vel ein bunke når det er din tur. Ess er lågast.
  lay_out_grid: Legg 4 × 4 kort med biletet opp. Dealeren held resten.
  guess: 'Gjett om neste kort går opp, ned eller blir likt: «Ned på konge!»'
  guess_real: Vel ein bunke, og gjett opp, ned eller likt. Dealeren legg på. Stemde det, sei «rett».
  miss: Bom? Drikk medan dei andre tel, eitt tal for kvart kort i bunken.
  miss_real: Bom? Sei «bom» og talet på kort i bunken. Drikk medan dei andre tel så langt.
  equal: Like kort? Då vinn berre «likt».
  empty_glass: Glaset tomt først? Rop «tomt glas», så drikk den som skulle telje.
  weed: Tom stokk? Nedste rad blir ny stokk, tre gonger.
  weed_real: Tom stokk? Sei «hageluking». Det skjer tre gonger.
  get_rid: Bli kvitt dei fem korta dine. Givaren tek opp sine først.
  deal: To kortstokkar, fem kort kvar, og snu eitt. Først tom? Sei «eg er ute».
  follow: 'Legg same farge eller verdi: «Hjarter knekt!» Elles: «Trekk».'
  follow_real: Legg same farge eller verdi. Kan du ikkje, trekkjer du eitt kort.
  sum: Er summen av handa lik kortet på bordet? Rop «Gabong!»
  name_drinker: 'Sei kven som drikk, og kor langt: «Ola drikk til åtte».'
  count: Dei andre seier eitt tal kvar, med klokka.
card:
  marks: {'2': '+2', '3': Hopp, '8': Farge, K: Snu}
  plain: Vanleg kort
  tells: '{does} · {points} poeng'
