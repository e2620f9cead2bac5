"""A rules page as lines for the terminal."""

import textwrap
from collections.abc import Iterator

from ..language.pages import Page


def page_lines(page: Page, width: int) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    yield page.title, True
    yield from _paragraph(page.summary, "", width)
    for section in page.sections:
        yield "", False
        yield section.heading, True
        for number, line in enumerate(section.lines, 1):
            mark = {"steps": f"{number}. ", "points": "• ", "paragraphs": ""}[section.style]
            yield from _paragraph(line, mark, width)


def _paragraph(text: str, mark: str, width: int) -> Iterator[tuple[str, bool]]:
    indent = " " * len(mark)
    for line in textwrap.wrap(text, max(width, 20), initial_indent=mark, subsequent_indent=indent):
        yield line, False
