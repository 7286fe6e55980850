# The sound check. `found` and `cure` go by the keys of voice/audio/sound_check.py.
sound:
  title: Lydprøve
  microphone: Mikrofon
  speaker: Høgtalar
  default: Den maskina brukar
  about: Set maskina der ho skal stå, og set deg ved bordet. Det tek ti sekund.
  run: Prøv lyden
  again: Prøv igjen
  spoken: Dette er ein lydprøve. Tel høgt til ti.
  speak: 'Når eg har snakka: tel høgt til ti.'
  unavailable: Lydprøven kan ikkje køyrast no. Start Hagefyr på nytt, med lyd.
  found:
    microphone_busy: Den valde mikrofonen er oppteken.
    speaker_busy: Den valde høgtalaren er oppteken.
    microphone_ok: Mikrofonen verkar.
    microphone_off: Mikrofonen er ikkje i bruk.
    microphone_missing: Eg finn ingen mikrofon.
    microphone_muted: Mikrofonen er dempa.
    microphone_faint: Mikrofonen er for svak.
    microphone_clips: Mikrofonen er overstyrt.
    microphone_narrow: Mikrofonen gir telefonlyd, så eg mistar tal.
    table_heard: Eg høyrer bordet.
    table_unheard: Eg høyrde ingen telje.
    table_drowned: Bordet druknar i bråket.
    speaker_ok: Høgtalaren verkar, og er {seconds} sekund forseinka.
    speaker_late: Høgtalaren er {seconds} sekund forseinka.
    speaker_unheard: Eg høyrde ikkje mi eiga stemme.
    speaker_untested: Høgtalaren kan eg ikkje prøve utan mikrofon.
    speaker_off: Stemma er slått av.
    speaker_missing: Eg finn ingen høgtalar.
    echo_ok: Eg skil mi eiga stemme frå dykkar.
    echo_left: Eg høyrer dykk kanskje dårleg medan eg snakkar.
  cure:
    microphone_busy: Lukk programmet som brukar han. Eg lyttar med den vanlege på maskina til han blir ledig.
    speaker_busy: Lukk programmet som brukar han. Eg snakkar gjennom den vanlege på maskina til han blir ledig.
    microphone_off: Start Hagefyr utan --typed.
    microphone_missing: Kople til ein, eller la nettlesaren bruke sin. Tastane verkar uansett.
    microphone_muted: Slå han på med tasten eller i lydinnstillingane, og gi løyve under personvern. Eller vel ein annan over.
    microphone_faint: Skru opp mikrofonnivået i lydinnstillingane til maskina.
    microphone_clips: Skru ned mikrofonnivået eller høgtalaren.
    microphone_narrow: Han høyrer nok til ein Bluetooth-høgtalar. Vel den innebygde mikrofonen over.
    table_unheard: Tel høgt under prøven. Gjorde du det, så flytt maskina nærare.
    table_drowned: Skru ned musikken, eller flytt maskina bort frå han og nærare dykk.
    speaker_late: Det går, men svara og tikka kjem seint. Vel den innebygde høgtalaren over, eller bruk kabel.
    speaker_unheard: 'Høyrde du meg med ein gong, er alt vel. Viss ikkje: skru opp lyden, eller vel ein annan høgtalar over.'
    speaker_untested: Høyrde du meg, så verkar han.
    speaker_off: Start Hagefyr utan --mute.
    speaker_missing: Kople til ein. Det eg seier, står på skjermen.
    echo_left: Var de stille medan eg snakka? Då bør de skru ned lyden og slå av lydeffektar.
