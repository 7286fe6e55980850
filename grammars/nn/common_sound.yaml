# Notices about the devices, the recording and the table's own word files.
replies:
  notice_microphone_narrow: Mikrofonen gir telefonlyd, så eg mistar tal. Vel den innebygde i lydprøven.
  notice_microphone_changed: Eg lyttar med ein annan mikrofon no.
  notice_speaker_changed: Eg snakkar gjennom ein annan høgtalar no.
  notice_runtime_missing: Eg kan ikkje lytte på denne maskina. På Windows må «Visual C++ Redistributable» frå Microsoft installerast. Spel med tastane så lenge.
  notice_recording_failed: Opptaket har stoppa. Er disken full? Spelet går vidare.
  notice_word_file_ignored: Ei fil med eigne ord er ikkje lesen.
  notice_settings_file_ignored: Innstillingane blir berre lesne frå fila settings.toml. Det ligg ei med eit anna namn i mappa; gi henne nytt namn.
  notice_microphone_busy: Den valde mikrofonen er oppteken. Eg lyttar med den vanlege på maskina til han blir ledig. Lukk programmet som brukar han.
  notice_speaker_busy: Den valde høgtalaren er oppteken. Eg snakkar gjennom den vanlege på maskina til han blir ledig. Lukk programmet som brukar han.
