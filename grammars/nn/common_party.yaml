# Round the games, in nynorsk: the warm-up, set-up, notices and the terminal board.
lists:
  drill: {up: opp, down: ned, same: likt, empty: tomt glas, king: konge, "yes": ja, "no": nei, wake: hagefyr}

intents:
  drill: "{drill}"

replies:
  warm_up_count: Vi varmar opp! Tel til tjue etter tur.
  warm_up_count_on: "Tel vidare frå {number:number}."
  warm_up_words: "Bra! Så orda. Rop {word:drill}!"
  warm_up_word: "Rop {word:drill}!"
  warm_up_done: Flott! No kjenner eg dykk.
  warm_up_unheard: Eg høyrer dykk dårleg. Sjekk mikrofonen, eller flytt meg nærare.
  resumed: Vi held fram.
  name_like_command: "{name} liknar på eit ord i spelet. Eit kallenamn er tryggare."
  name_was_removed: "{name} er brukt tidlegare i dette spelet. Legg til ein forbokstav."
  name_like_name: "{name} er lett å forveksle med {other}."
  name_unsayable: "Eg klarer ikkje å seie {name}. Skriv korleis det skal uttalast."
  cannot_resume: Får ikkje opna det lagra spelet. Er det i gang i eit anna Hagefyr?
  cannot_start: "Spelet kan ikkje starte slik: {cause}"
  notice_model_downloading: Lastar ned talemodellen. De kan spele med tastane så lenge.
  notice_model_loading: Gjer meg klar til å lytte …
  notice_model_missing: Talemodellen manglar, og han kan ikkje lastast ned no. Spel med tastane.
  notice_microphone_missing: Finn ingen mikrofon. Bruk den i nettlesaren, eller spel med tastane.
  notice_microphone_lost: Mikrofonen fall ut. Eg prøver igjen, og spelet går vidare.
  notice_microphone_silent: Mikrofonen er heilt stille. Er han dempa, eller manglar han løyve?
  notice_speaker_missing: Finn ingen høgtalar. Det eg seier, står på skjermen.
  notice_voice_failed: Stemma hengde seg, så eg byter til ei anna.
  notice_recognizer_crashed: Lyttinga stoppa og startar på nytt. Sei det siste ein gong til.
  notice_recognizer_lagging: Maskina heng etter, så eg kan gå glipp av noko.
  notice_words_dropped: Denne talemodellen kjenner ikkje alle orda i spelet.
  notice_woke: Maskina sov ei stund. Spelet står der de slapp.
  notice_port_taken: Porten var oppteken, så sida har fått ei anna adresse.
  notice_phones_open: Hagefyr er open for det lokale nettet, for mobilane.
  notice_save_failed: Spelet blir ikkje lagra. Er disken full? De kan spele vidare.
  notice_save_damaged: Det lagra spelet var skadd. Eg har berga det som kunne lesast.
  notice_save_unreadable: Det siste spelet er for skadd til å lesast. Fila er urørt.
  notice_settings_failed: Innstillingane blir ikkje lagra.
  notice_other: Noko gjekk gale, men spelet går vidare.
  notice_recording: "Opptak: alt som blir sagt her, blir lagra på denne maskina."
  board_players: Kven er med? Namn med klokka, med komma mellom
  board_resume: "Halde fram med {game:Game} ({names:and})?"
  board_page: "Bordet ligg på {url}"
  board_lobby: Set opp spelet i nettlesaren.
  board_deck: "{cards} kort i stokken"
  board_drinks: "{drinker} drikk: {counted} av {to}. Neste tal: {counter}"
  board_round: "Runde {round}"
  board_paused: Pause
  board_over: Ferdig
  board_heard: Høyrde
  board_ignored: "(noko anna)"
  board_said: Hagefyr
  board_can_say: Sei
  board_listening: lyttar
  board_deaf: lyttar ikkje, men de kan skrive
