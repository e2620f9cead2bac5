"""Text as people save it: any common encoding and line ending, up to a stated size."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..engine.errors import WarError, quoted

# UTF-32 comes first, since its little-endian mark begins like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
# What comes along when text is copied from a terminal or a chat: colours, and code fences.
_PASTED = re.compile("\x1b\\[[0-9;]{0,40}m|^```\\w*$", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_CYRILLIC_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[\xc0-\xff]{3,}(?![A-Za-z\x80-\xff])")
_WESTERN_LETTER = re.compile("[àåêñ]".encode("cp1252"))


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
    if len(data) > limit:
        raise WarError("The file is too large: the limit is {limit:,} bytes.", limit=limit)
    try:
        text = _guess(data)
    except UnicodeDecodeError:
        text = None
    if text is None or data.startswith(_DOCUMENTS) or _CONTROL.search(text):
        raise WarError("The file is not plain text. Save it as text, in UTF-8.")
    # Files that were joined have a mark in the middle, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    text = _PASTED.sub("", _LINE_END.sub("\n", text))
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


def _guess(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    if data.count(0) > len(data) / 10:  # in UTF-16, every other byte of plain letters is zero
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
        return data.decode(_code_page(data), errors="replace")


def _code_page(data: bytes) -> str:
    """Cards and options are ASCII in all of these, so only a name can be guessed wrong."""
    if _CYRILLIC_WORD.search(data):
        return "cp1251"
    return "cp1252" if _WESTERN_LETTER.search(data) else "cp1250"
