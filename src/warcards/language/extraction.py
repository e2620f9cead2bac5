"""Finds the English texts in the source, and brings the catalogues up to date with them."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent
CATALOGUES = PACKAGE / "language" / "catalogues"

# How many leading arguments of each call are texts. Any `…Error` of ours is like WarError.
_TEXT_ARGUMENTS = {"t": 1, "later": 1, "tn": 2, "Counted": 2, "tp": 2, "WarError": 1}

_JS_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`$]*`"""
_JS_TEXT_ARGUMENT = re.compile(rf"\s*(?:{_JS_STRING})(?:\s*\+\s*(?:{_JS_STRING}))*\s*[,)]")


class Call(NamedTuple):
    function: str
    texts: list[str]


def python_calls(source: str, errors: frozenset[str] = frozenset()) -> Iterator[Call]:
    """Babel's own extractors miss a call inside another's arguments, or inside a template."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
        name = "WarError" if name in errors else name
        wanted = _TEXT_ARGUMENTS.get(name, 0)
        texts = [
            argument.value
            for argument in call.args[:wanted]
            if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
        ]
        if wanted and len(texts) == wanted:
            yield Call(name, texts)


def javascript_calls(source: str) -> Iterator[Call]:
    for match in re.finditer(r"(?<![\w$])(t|tn|tp|later)\(", source):
        line = source[source.rfind("\n", 0, match.start()) + 1 : match.start()]
        if line.lstrip().startswith(("//", "*", "/*")):
            continue
        texts: list[str] = []
        place, wanted = match.end(), _TEXT_ARGUMENTS[match[1]]
        while len(texts) < wanted and (argument := _JS_TEXT_ARGUMENT.match(source, place)):
            texts.append("".join(map(_unquoted, re.findall(_JS_STRING, argument[0]))))
            place = argument.end()
        if len(texts) == wanted:
            yield Call(match[1], texts)


def _unquoted(literal: str) -> str:
    # The escapes that texts use are the same in Python.
    return re.sub(r"\\(u\w{4}|.)", lambda escape: ast.literal_eval(f'"{escape[0]}"'), literal[1:-1])


def _error_classes(sources: list[str]) -> frozenset[str]:
    """WarError and all that descend from it."""
    bases = [pair for source in sources for pair in re.findall(r"class (\w+)\((\w+)", source)]
    errors = {"WarError"}
    while more := {name for name, base in bases if base in errors} - errors:
        errors |= more
    return frozenset(errors)


def template() -> Catalog:
    """Every text that the package asks to have translated."""
    paths = sorted(PACKAGE.rglob("*.py")) + sorted(PACKAGE.rglob("*.js"))
    sources = {path: path.read_text(encoding="utf-8") for path in paths}
    errors = _error_classes(list(sources.values()))
    catalogue = Catalog()
    for path, source in sources.items():
        browser = path.suffix == ".js"
        for function, texts in (
            javascript_calls(source) if browser else python_calls(source, errors)
        ):
            catalogue.add(
                tuple(texts) if function in ("tn", "Counted") else texts[-1],
                context=texts[0] if function == "tp" else None,
                locations=[(path.relative_to(PACKAGE).as_posix(), 0)],
                auto_comments=["browser"] if browser else [],
            )
    return catalogue


def read(code: str) -> Catalog:
    with (CATALOGUES / f"{code}.po").open("rb") as po:
        return read_po(po)


def updated(code: str, texts: Catalog) -> Catalog:
    """A language's catalogue with just these texts, and the translations that it already had."""
    old = read(code) if (CATALOGUES / f"{code}.po").exists() else Catalog()
    new = Catalog(locale=code)
    for message in filter(lambda message: message.id, texts):
        known = old.get(message.id, message.context)
        if known is not None and known.pluralizable != message.pluralizable:
            known = None
        blank = ("",) * new.num_plurals if message.pluralizable else ""
        new.add(
            message.id,
            known.string if known is not None else blank,
            context=message.context,
            locations=message.locations,
            auto_comments=message.auto_comments,
            user_comments=known.user_comments if known is not None else (),
            flags=known.flags & {"fuzzy"} if known is not None else (),
        )
    return new


def untranslated(catalogue: Catalog) -> list[Message]:
    return [
        message
        for message in catalogue
        if message.id and (message.fuzzy or not message.string or not all(message.string))
    ]


def write(code: str, catalogue: Catalog) -> None:
    # Our own header has no dates, so an unchanged catalogue makes an unchanged file.
    header = f"""\
# The texts of warcards. The translations are model-written; see docs/languages.md.
msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"

"""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel guesses at formats, and takes "50% of" for one
    with (CATALOGUES / f"{code}.po").open("wb") as po:
        po.write(header.encode())
        write_po(po, catalogue, width=0, omit_header=True, include_lineno=False)
