"""The page's code keeps to what Safari 15.4 knows, and to its one transport.

`tsc` covers the rest: its `lib` lacks newer methods, and its `module` forbids a top-level await.
"""

import re
from pathlib import Path

import pytest

import warcards

WEB = Path(warcards.__file__).parent / "web"
# Each pattern, with a line that it must catch.
NEWER_SCRIPT = {
    r"\(\?<[=!]": "/(?<=a)b/",
    r"\bstatic \{": "static {",
    r"\.inert\b": "key.inert = true",
    r"\.(requestSubmit|checkVisibility|showPicker|(show|hide|toggle)Popover)\(": "a.showPicker()",
    r"\b(AbortSignal\.(timeout|any)|URL\.(canParse|parse)|Response\.json)\(": "URL.parse(a)",
    r"\b(requestIdleCallback|OffscreenCanvas|(Dec|C)ompressionStream)\b": "new OffscreenCanvas()",
    r"\b(startViewTransition|adoptedStyleSheets|popover)\b": "h('p', { popover: true })",
    r"\bwith \{ type:": 'import a from "a.json" with { type: "json" }',
}
NEWER_STYLE = {
    r"\b(color-mix|light-dark|oklch|round|mod|pow|sqrt|sin|cos)\(": "color: color-mix(in srgb)",
    r"\(from ": "color: rgb(from red r g b)",
    r"@(container|property|scope|starting-style)\b|container(-type)?:": "@container (a) {",
    r"\d(cq[a-z]+|r?lh)\b": "width: 5cqw",
    r"\bsubgrid\b": "grid-template: subgrid / 1fr",
    r"overflow[-xy]*: clip": "overflow: clip",
    r"@media[^{]*[<>]": "@media (width < 40px) {",
    r"&|\{[^{}@]*;[^{}@]*\{": "a { color: red; b { color: blue } }",
    r":(modal|popover-open|user-(in)?valid|dir)\b": "dialog:modal {",
}
AROUND_THE_TRANSPORT = {
    r"\bfetch\(|new (WebSocket|EventSource|XMLHttpRequest)|sendBeacon": "fetch(url)",
    r"[\"`]/?api/": "src: `api/qr`",
    r"\b(src|href): [\"`]/": 'href: "/icon.svg"',
}
COMMENT = re.compile(r"/\*.*?\*/|^\s*//[^\n]*", re.DOTALL | re.MULTILINE)
GUARDED = re.compile(r"^@supports .*?^\}", re.DOTALL | re.MULTILINE)


def found(patterns, files):
    assert files
    assert all(re.search(pattern, example) for pattern, example in patterns.items())
    code = {file: GUARDED.sub("", COMMENT.sub("", file.read_text("utf-8"))) for file in files}
    return [
        f"{file.relative_to(WEB)}: {match[0]}"
        for file in files
        for pattern in patterns
        for match in re.finditer(pattern, code[file])
    ]


@pytest.mark.parametrize(("kind", "newer"), [("js", NEWER_SCRIPT), ("css", NEWER_STYLE)])
def test_nothing_is_newer_than_safari_15_4_unless_it_is_guarded(kind, newer):
    assert found(newer, list(WEB.rglob(f"*.{kind}"))) == []


def test_all_that_the_page_asks_goes_through_its_transport():
    files = [file for file in WEB.rglob("*.js") if file.name != "transport.js"]
    assert found(AROUND_THE_TRANSPORT, files) == []
