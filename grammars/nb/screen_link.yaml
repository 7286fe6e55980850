# What a phone shows while it has no game to show.
link:
  connecting: Kobler til …
  lost: Ingen kontakt med maskinen
  retrying: Spillet kan være stengt for mobiler. Du kommer inn igjen av deg selv når maskinen svarer.
  blocked: Får ikke sikker forbindelse
  unblock: Slå av VPN, eller åpne koden i en annen nettleser. Du kan også spille uten mobil.
  trying_out: Maskinen prøver lyden. Spillet fortsetter snart.
