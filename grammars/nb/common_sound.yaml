# Notices about the devices, the recording and the table's own word files.
replies:
  notice_microphone_narrow: Mikrofonen gir telefonlyd, så jeg mister tall. Velg den innebygde i lydprøven.
  notice_microphone_changed: Jeg lytter med en annen mikrofon nå.
  notice_speaker_changed: Jeg snakker gjennom en annen høyttaler nå.
  notice_runtime_missing: Jeg kan ikke lytte på denne maskinen. På Windows må «Visual C++ Redistributable» fra Microsoft installeres. Spill med tastene så lenge.
  notice_recording_failed: Opptaket har stoppet. Er disken full? Spillet går videre.
  notice_word_file_ignored: En fil med egne ord er ikke lest.
  notice_settings_file_ignored: Innstillingene leses bare fra filen settings.toml. Det ligger en med et annet navn i mappen; gi den nytt navn.
  notice_microphone_busy: Den valgte mikrofonen er opptatt. Jeg lytter med maskinens vanlige til den blir ledig. Lukk programmet som bruker den.
  notice_speaker_busy: Den valgte høyttaleren er opptatt. Jeg snakker gjennom maskinens vanlige til den blir ledig. Lukk programmet som bruker den.
