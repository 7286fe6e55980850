# What a phone shows while it has no game to show.
link:
  connecting: Ansluter …
  lost: Ingen kontakt med datorn
  retrying: Spelet kan vara stängt för mobiler. Du kommer in igen av dig själv när datorn svarar.
  blocked: Får ingen säker anslutning
  unblock: Stäng av VPN, eller öppna koden i en annan webbläsare. Du kan också spela utan mobil.
  trying_out: Datorn provar ljudet. Spelet fortsätter snart.
