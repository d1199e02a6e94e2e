"""Runs `coema` in this process."""

import contextlib
import io
import json
from typing import NamedTuple

from coema_desktop.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)


def coema(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())
