# Round the games, in bokmål: the warm-up, set-up, notices and the terminal board.
lists:
  drill: {up: opp, down: ned, same: likt, empty: tomt glass, king: konge, "yes": ja, "no": nei, wake: hagefyr}

intents:
  drill: "{drill}"

replies:
  warm_up_count: Vi varmer opp! Tell til tjue etter tur.
  warm_up_count_on: "Tell videre fra {number:number}."
  warm_up_words: "Bra! Så ordene. Rop {word:drill}!"
  warm_up_word: "Rop {word:drill}!"
  warm_up_done: Flott! Nå kjenner jeg dere.
  warm_up_unheard: Jeg hører dere dårlig. Sjekk mikrofonen, eller flytt meg nærmere.
  resumed: Vi fortsetter.
  name_like_command: "{name} ligner på et ord i spillet. Et kallenavn er tryggere."
  name_was_removed: "{name} er brukt tidligere i dette spillet. Legg til en forbokstav."
  name_like_name: "{name} er lett å forveksle med {other}."
  name_unsayable: "Jeg klarer ikke å si {name}. Skriv hvordan det skal uttales."
  cannot_resume: Får ikke åpnet det lagrede spillet. Er det i gang i et annet Hagefyr?
  cannot_start: "Spillet kan ikke starte slik: {cause}"
  notice_model_downloading: Laster ned talemodellen. Dere kan spille med tastene så lenge.
  notice_model_loading: Gjør meg klar til å lytte …
  notice_model_missing: Talemodellen mangler, og den kan ikke lastes ned nå. Spill med tastene.
  notice_microphone_missing: Finner ingen mikrofon. Bruk den i nettleseren, eller spill med tastene.
  notice_microphone_lost: Mikrofonen falt ut. Jeg prøver igjen, og spillet går videre.
  notice_microphone_silent: Mikrofonen er helt stille. Er den dempet, eller mangler den tillatelse?
  notice_speaker_missing: Finner ingen høyttaler. Det jeg sier, står på skjermen.
  notice_voice_failed: Stemmen hengte seg, så jeg bytter til en annen.
  notice_recognizer_crashed: Lyttingen stoppet og starter på nytt. Si det siste en gang til.
  notice_recognizer_lagging: Maskinen henger etter, så jeg kan gå glipp av noe.
  notice_words_dropped: Denne talemodellen kjenner ikke alle ordene i spillet.
  notice_woke: Maskinen sov en stund. Spillet står der dere slapp.
  notice_port_taken: Porten var opptatt, så siden har fått en annen adresse.
  notice_phones_open: Hagefyr er åpen for det lokale nettet, for mobilene.
  notice_save_failed: Spillet blir ikke lagret. Er disken full? Dere kan spille videre.
  notice_save_damaged: Det lagrede spillet var skadet. Jeg har berget det som kunne leses.
  notice_save_unreadable: Det siste spillet er for skadet til å leses. Filen er urørt.
  notice_settings_failed: Innstillingene blir ikke lagret.
  notice_other: Noe gikk galt, men spillet går videre.
  notice_recording: "Opptak: alt som blir sagt her, lagres på denne maskinen."
  board_players: Hvem er med? Navn med klokka, med komma mellom
  board_resume: "Fortsette med {game:Game} ({names:and})?"
  board_page: "Bordet ligger på {url}"
  board_lobby: Sett opp spillet i nettleseren.
  board_deck: "{cards} kort i stokken"
  board_drinks: "{drinker} drikker: {counted} av {to}. Neste tall: {counter}"
  board_round: "Runde {round}"
  board_paused: Pause
  board_over: Ferdig
  board_heard: Hørte
  board_ignored: "(noe annet)"
  board_said: Hagefyr
  board_can_say: Si
  board_listening: lytter
  board_deaf: lytter ikke, men dere kan skrive
