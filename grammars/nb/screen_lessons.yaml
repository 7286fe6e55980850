# The pictures of the lessons, and what a card in a hand tells of itself.
lesson:
  title:
    hageleik: Slik spiller dere Hageleik
    gabong: Slik spiller dere Gabong
    count: Slik teller dere
  done: Vi er klare
  offer: Første gang? Hagefyr kan forklare spillet.
  accept: Ja, forklar
  pick_pile: Velg en bunke når det er din tur. Ess er lavest.
  lay_out_grid: Legg 4 × 4 kort med bildet opp. Dealeren holder resten.
  guess: 'Gjett om neste kort går opp, ned eller blir likt: «Ned på konge!»'
  guess_real: Velg en bunke, og gjett opp, ned eller likt. Dealeren legger på. Stemte det, si «riktig».
  miss: Feil? Drikk mens de andre teller, ett tall for hvert kort i bunken.
  miss_real: Feil? Si «feil» og antall kort i bunken. Drikk mens de andre teller så langt.
  equal: Like kort? Da vinner bare «likt».
  empty_glass: Glasset tomt først? Rop «tomt glass», så drikker den som skulle telle.
  weed: Tom stokk? Nederste rad blir ny stokk, tre ganger.
  weed_real: Tom stokk? Si «hageluking». Det skjer tre ganger.
  get_rid: Bli kvitt de fem kortene dine. Giveren tar opp sine først.
  deal: To kortstokker, fem kort hver, og snu ett. Først tom? Si «jeg er ute».
  follow: 'Legg samme farge eller verdi: «Hjerter knekt!» Ellers: «Trekk».'
  follow_real: Legg samme farge eller verdi. Kan du ikke, trekker du ett kort.
  sum: Er summen av hånden lik kortet på bordet? Rop «Gabong!»
  name_drinker: 'Si hvem som drikker, og hvor langt: «Ola drikker til åtte».'
  count: De andre sier ett tall hver, med klokka.
card:
  marks: {'2': '+2', '3': Hopp, '8': Farge, K: Snu}
  plain: Vanlig kort
  tells: '{does} · {points} poeng'
