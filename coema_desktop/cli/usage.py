"""The command-line parser, speaking the user's language."""

import argparse
from typing import NoReturn

from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _

# argparse's own messages, for which Python ships no Italian.
_STOCK = (
    N_("usage: "),
    N_("positional arguments"),
    N_("options"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("the following arguments are required: %s"),
    N_("unrecognized arguments: %s"),
    N_("expected one argument"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("invalid %(type)s value: %(value)r"),
)
vars(argparse)["_"] = lambda message: _(message) if message in _STOCK else message


class Parser(argparse.ArgumentParser):
    def parse(self, argv: list[str], known: argparse.Namespace) -> argparse.Namespace:
        """Options and files may come in any order."""
        # Left to itself, argparse cuts off as many letters as “usage: ” has in English.
        self.usage = self.format_usage().removeprefix(_("usage: "))
        return self.parse_intermixed_args(argv, known)

    def error(self, message: str) -> NoReturn:
        raise UserError(_("{message} (see “{command} --help”)").format(message=message, command=self.prog))
