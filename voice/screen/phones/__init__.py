"""The players' mobile phones: their server, their encrypted channel and their seats."""
