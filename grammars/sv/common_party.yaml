# Round the games, in Swedish: the warm-up, set-up, notices and the terminal board.
lists:
  drill: {up: upp, down: ner, same: lika, empty: tomt glas, king: kung, "yes": ja, "no": nej, wake: hagefyr}

intents:
  drill: "{drill}"

replies:
  warm_up_count: Vi värmer upp! Räkna till tjugo i tur och ordning.
  warm_up_count_on: "Räkna vidare från {number:number}."
  warm_up_words: "Bra! Nu orden. Ropa {word:drill}!"
  warm_up_word: "Ropa {word:drill}!"
  warm_up_done: Härligt! Nu känner jag er.
  warm_up_unheard: Jag hör er dåligt. Kolla mikrofonen, eller flytta mig närmare.
  resumed: Vi fortsätter.
  name_like_command: "{name} liknar ett ord i spelet. Ett smeknamn är säkrare."
  name_was_removed: "{name} har använts tidigare i det här spelet. Lägg till en initial."
  name_like_name: "{name} är lätt att förväxla med {other}."
  name_unsayable: "{name} går inte att säga. Skriv hur det ska uttalas."
  cannot_resume: Det sparade spelet går inte att öppna. Är det igång i ett annat Hagefyr?
  cannot_start: "Spelet kan inte starta så: {cause}"
  notice_model_downloading: Hämtar talmodellen. Ni kan spela med tangenterna så länge.
  notice_model_loading: Gör mig redo att lyssna …
  notice_model_missing: Talmodellen saknas och kan inte hämtas nu. Spela med tangenterna.
  notice_microphone_missing: Hittar ingen mikrofon. Använd webbläsarens, eller spela med tangenterna.
  notice_microphone_lost: Mikrofonen försvann. Jag försöker igen, och spelet fortsätter.
  notice_microphone_silent: Mikrofonen är helt tyst. Är den avstängd, eller saknar den behörighet?
  notice_speaker_missing: Hittar ingen högtalare. Det jag säger står på skärmen.
  notice_voice_failed: Rösten hängde sig, så jag byter till en annan.
  notice_recognizer_crashed: Lyssningen stannade och startar om. Säg det sista en gång till.
  notice_recognizer_lagging: Datorn ligger efter, så jag kan missa något.
  notice_words_dropped: Den här talmodellen kan inte alla ord i spelet.
  notice_woke: Datorn sov en stund. Spelet är kvar där ni slutade.
  notice_port_taken: Porten var upptagen, så sidan har fått en annan adress.
  notice_phones_open: Hagefyr är öppen för det lokala nätet, för mobilerna.
  notice_save_failed: Spelet sparas inte. Är disken full? Ni kan spela vidare.
  notice_save_damaged: Det sparade spelet var skadat. Jag har räddat det som gick att läsa.
  notice_save_unreadable: Det senaste spelet är för skadat för att läsas. Filen är orörd.
  notice_settings_failed: Inställningarna sparas inte.
  notice_other: Något gick fel, men spelet fortsätter.
  notice_recording: "Inspelning: allt som sägs här sparas på den här datorn."
  board_players: Vilka är med? Namn medsols, med komma emellan
  board_resume: "Fortsätta med {game:Game} ({names:and})?"
  board_page: "Bordet finns på {url}"
  board_lobby: Ställ in spelet i webbläsaren.
  board_deck: "{cards} kort i leken"
  board_drinks: "{drinker} dricker: {counted} av {to}. Nästa tal: {counter}"
  board_round: "Runda {round}"
  board_paused: Paus
  board_over: Slut
  board_heard: Hörde
  board_ignored: "(något annat)"
  board_said: Hagefyr
  board_can_say: Säg
  board_listening: lyssnar
  board_deaf: lyssnar inte, men ni kan skriva
