# What a phone shows while it has no game to show.
link:
  connecting: Koplar til …
  lost: Ingen kontakt med maskina
  retrying: Spelet kan vere stengt for mobilar. Du kjem inn att av deg sjølv når maskina svarar.
  blocked: Får ikkje trygt samband
  unblock: Slå av VPN, eller opne koden i ein annan nettlesar. Du kan òg spele utan mobil.
  trying_out: Maskina prøver lyden. Spelet held snart fram.
