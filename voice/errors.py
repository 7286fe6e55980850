"""The one error that reaches the user as a line of text."""


class UserError(Exception):
    """A wrong call or an unusable file. The message is one line that names the cause and the offending value."""
