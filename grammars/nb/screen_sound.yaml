# The sound check. `found` and `cure` go by the keys of voice/audio/sound_check.py.
sound:
  title: Lydprøve
  microphone: Mikrofon
  speaker: Høyttaler
  default: Den maskinen bruker
  about: Sett maskinen der den skal stå, og sett deg ved bordet. Det tar ti sekunder.
  run: Prøv lyden
  again: Prøv igjen
  spoken: Dette er en lydprøve. Tell høyt til ti.
  speak: 'Når jeg har snakket: tell høyt til ti.'
  unavailable: Lydprøven kan ikke kjøres nå. Start Hagefyr på nytt, med lyd.
  found:
    microphone_busy: Den valgte mikrofonen er opptatt.
    speaker_busy: Den valgte høyttaleren er opptatt.
    microphone_ok: Mikrofonen virker.
    microphone_off: Mikrofonen er ikke i bruk.
    microphone_missing: Jeg finner ingen mikrofon.
    microphone_muted: Mikrofonen er dempet.
    microphone_faint: Mikrofonen er for svak.
    microphone_clips: Mikrofonen er overstyrt.
    microphone_narrow: Mikrofonen gir telefonlyd, så jeg mister tall.
    table_heard: Jeg hører bordet.
    table_unheard: Jeg hørte ingen telle.
    table_drowned: Bordet drukner i bråket.
    speaker_ok: Høyttaleren virker, og er {seconds} sekunder forsinket.
    speaker_late: Høyttaleren er {seconds} sekunder forsinket.
    speaker_unheard: Jeg hørte ikke min egen stemme.
    speaker_untested: Høyttaleren kan jeg ikke prøve uten mikrofon.
    speaker_off: Stemmen er slått av.
    speaker_missing: Jeg finner ingen høyttaler.
    echo_ok: Jeg skiller min egen stemme fra deres.
    echo_left: Jeg hører dere kanskje dårlig mens jeg snakker.
  cure:
    microphone_busy: Lukk programmet som bruker den. Jeg lytter med maskinens vanlige til den blir ledig.
    speaker_busy: Lukk programmet som bruker den. Jeg snakker gjennom maskinens vanlige til den blir ledig.
    microphone_off: Start Hagefyr uten --typed.
    microphone_missing: Koble til en, eller la nettleseren bruke sin. Tastene virker uansett.
    microphone_muted: Slå den på med tasten eller i lydinnstillingene, og gi tillatelse under personvern. Eller velg en annen over.
    microphone_faint: Skru opp mikrofonnivået i maskinens lydinnstillinger.
    microphone_clips: Skru ned mikrofonnivået eller høyttaleren.
    microphone_narrow: Den hører nok til en Bluetooth-høyttaler. Velg den innebygde mikrofonen over.
    table_unheard: Tell høyt under prøven. Gjorde du det, så flytt maskinen nærmere.
    table_drowned: Skru ned musikken, eller flytt maskinen bort fra den og nærmere dere.
    speaker_late: Det går, men svarene og tikkene kommer sent. Velg maskinens egen høyttaler over, eller bruk kabel.
    speaker_unheard: 'Hørte du meg med en gang, er alt vel. Hvis ikke: skru opp lyden, eller velg en annen høyttaler over.'
    speaker_untested: Hørte du meg, så virker den.
    speaker_off: Start Hagefyr uten --mute.
    speaker_missing: Koble til en. Det jeg sier, står på skjermen.
    echo_left: Var dere stille mens jeg snakket? Da bør dere skru ned lyden og slå av lydeffekter.
