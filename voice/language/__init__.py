"""Text -> intent, and what happened -> a line in nn, nb or sv."""
