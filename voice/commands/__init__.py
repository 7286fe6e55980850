"""The subcommands of `hagefyr`, one module each. Heavy imports stay inside the functions."""
