"""The table page, the phones' page and the terminal board. They draw `state` and send intents."""
