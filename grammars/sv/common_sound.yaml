# Notices about the devices, the recording and the table's own word files.
replies:
  notice_microphone_narrow: Mikrofonen ger telefonljud, så jag missar siffror. Välj den inbyggda i ljudtestet.
  notice_microphone_changed: Jag lyssnar med en annan mikrofon nu.
  notice_speaker_changed: Jag pratar genom en annan högtalare nu.
  notice_runtime_missing: Jag kan inte lyssna på den här datorn. På Windows måste Microsofts ”Visual C++ Redistributable” installeras. Spela med tangenterna så länge.
  notice_recording_failed: Inspelningen har stannat. Är disken full? Spelet fortsätter.
  notice_word_file_ignored: En fil med egna ord har inte lästs.
  notice_settings_file_ignored: Inställningarna läses bara från filen settings.toml. Det ligger en med ett annat namn i mappen; byt namn på den.
  notice_microphone_busy: Den valda mikrofonen är upptagen. Jag lyssnar med datorns vanliga tills den blir ledig. Stäng programmet som använder den.
  notice_speaker_busy: Den valda högtalaren är upptagen. Jag talar genom datorns vanliga tills den blir ledig. Stäng programmet som använder den.
