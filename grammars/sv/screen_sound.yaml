# The sound check. `found` and `cure` go by the keys of voice/audio/sound_check.py.
sound:
  title: Ljudtest
  microphone: Mikrofon
  speaker: Högtalare
  default: Den som datorn använder
  about: Ställ datorn där den ska stå och sätt dig vid bordet. Det tar tio sekunder.
  run: Testa ljudet
  again: Prova igen
  spoken: Det här är ett ljudtest. Räkna högt till tio.
  speak: 'När jag har pratat: räkna högt till tio.'
  unavailable: Ljudtestet kan inte köras nu. Starta om Hagefyr, med ljud.
  found:
    microphone_busy: Den valda mikrofonen är upptagen.
    speaker_busy: Den valda högtalaren är upptagen.
    microphone_ok: Mikrofonen fungerar.
    microphone_off: Mikrofonen används inte.
    microphone_missing: Jag hittar ingen mikrofon.
    microphone_muted: Mikrofonen är avstängdstängd.
    microphone_faint: Mikrofonen är för svag.
    microphone_clips: Mikrofonen är överstyrd.
    microphone_narrow: Mikrofonen ger telefonljud, så jag missar siffror.
    table_heard: Jag hör bordet.
    table_unheard: Jag hörde ingen räkna.
    table_drowned: Bordet drunknar i oväsendet.
    speaker_ok: Högtalaren fungerar och är {seconds} sekunder försenad.
    speaker_late: Högtalaren är {seconds} sekunder försenad.
    speaker_unheard: Jag hörde inte min egen röst.
    speaker_untested: Högtalaren kan jag inte prova utan mikrofon.
    speaker_off: Rösten är avstängd.
    speaker_missing: Jag hittar ingen högtalare.
    echo_ok: Jag skiljer min egen röst från era.
    echo_left: Jag hör er kanske dåligt medan jag pratar.
  cure:
    microphone_busy: Stäng programmet som använder den. Jag lyssnar med datorns vanliga tills den blir ledig.
    speaker_busy: Stäng programmet som använder den. Jag talar genom datorns vanliga tills den blir ledig.
    microphone_off: Starta Hagefyr utan --typed.
    microphone_missing: Anslut en, eller låt webbläsaren använda sin. Tangenterna fungerar ändå.
    microphone_muted: Slå på den med tangenten eller i ljudinställningarna, och ge åtkomst under Integritet. Eller välj en annan ovan.
    microphone_faint: Höj mikrofonnivån i datorns ljudinställningar.
    microphone_clips: Sänk mikrofonnivån eller högtalaren.
    microphone_narrow: Den sitter nog i en Bluetooth-högtalare. Välj den inbyggda mikrofonen ovan.
    table_unheard: Räkna högt under testet. Om du gjorde det, flytta datorn närmare.
    table_drowned: Sänk musiken, eller flytta datorn bort från den och närmare er.
    speaker_late: Det går, men svaren och ticken kommer sent. Välj datorns egen högtalare ovan, eller använd sladd.
    speaker_unheard: 'Hörde du mig direkt är allt väl. Annars: höj ljudet, eller välj en annan högtalare ovan.'
    speaker_untested: Hörde du mig så fungerar den.
    speaker_off: Starta Hagefyr utan --mute.
    speaker_missing: Anslut en. Det jag säger står på skärmen.
    echo_left: Var ni tysta medan jag pratade? Sänk då ljudet och stäng av ljudeffekter.
