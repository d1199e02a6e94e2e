"""The one kind of failure that is shown to people as it is."""


class UserError(Exception):
    """Its message is plain, translated, and names the cause."""
