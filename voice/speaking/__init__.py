"""Text -> samples."""
