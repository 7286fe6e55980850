"""Sound + what may be said now -> phrases, or nothing."""
