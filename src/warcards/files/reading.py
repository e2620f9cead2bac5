"""Text as people save it: any common encoding and line ending, up to a stated size."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.errors import WarError, quoted

_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252"),
]
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
# What comes along from a terminal and from a chat.
_COLOURS = re.compile(rb"\x1b\[[0-9;]{0,40}m")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def read_file(path: Path, limit: int) -> bytes:
    """A file's bytes, but only one past the limit: enough for `decode` to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise WarError("There is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        raise WarError("The file cannot be read: {reason}.", reason=reason_of(error)) from None


def decode(data: bytes, limit: int) -> str:
    """The text of a file, with plain newlines."""
    import chardet  # it is slow to import, and most commands read no file

    if len(data) > limit:
        raise WarError("The file is too large: the limit is {limit:,} bytes.", limit=limit)
    data = _COLOURS.sub(b"", data).removesuffix(b"\x1a")  # DOS ends a file with Ctrl-Z
    # charset-normalizer takes short names in sound UTF-8 for a code page; chardet does not.
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    text = data.decode(encoding or "utf-8", errors="replace")
    if data.startswith(_DOCUMENTS) or _CONTROL.search(text):
        raise WarError("The file is not plain text. Save it as text, in UTF-8.")
    text = text.replace("\ufeff", "")  # files that were joined have a mark in the middle
    text = _LINE_END.sub("\n", text)
    text = _FENCE.sub("", text) if "```" in text else text
    if not text.strip():
        raise WarError("The file is empty.")
    return text


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Put the file's name before any complaint."""
    try:
        yield
    except WarError as error:
        raise WarError("{file}: {problem}", file=quoted(path, 300), problem=error) from None


def on_line(number: int, problem: WarError) -> WarError:
    return WarError("Line {line}: {problem}", line=number, problem=problem)


def harmless(text: str) -> str:
    """A name on one line, with nothing that a terminal would obey. Emoji keep their joiners."""
    letters = (one if one.isprintable() or one == "\u200d" else " " for one in text)
    return unicodedata.normalize("NFC", " ".join("".join(letters).split()))


def reason_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
