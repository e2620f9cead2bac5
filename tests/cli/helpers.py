"""Running the `war` command in this process."""

import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from warcards.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


def war(*args, typed=""):
    out, err = io.StringIO(), io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed)),
        mock.patch.dict(os.environ, LANGUAGE="en"),
    ):
        try:
            main([str(arg) for arg in args])
        except SystemExit as ended:
            return Ran(ended.code or 0, out.getvalue(), err.getvalue())
