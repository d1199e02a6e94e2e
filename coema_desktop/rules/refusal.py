"""How the rules say no."""


class Forbidden(Exception):
    """`reason` is a message id. `words.refusals.explain` translates it and names the ids in `details`."""

    def __init__(self, reason: str, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
