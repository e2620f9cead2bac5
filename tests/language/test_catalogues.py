"""Every text in the source has a fitting translation. `scripts/texts` updates the catalogues."""

from string import Formatter

import pytest
from babel import Locale

from warcards.language import LANGUAGES, extraction

CODES = [code for code in LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def texts():
    return extraction.template()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(catalogue):
    return [message for message in catalogue if message.id]


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", CODES)
def test_no_text_lacks_a_translation(texts, code):
    catalogue = extraction.updated(code, texts)
    missing = [message.id for message in extraction.untranslated(catalogue)]
    assert missing == [], f"run scripts/texts, then translate these in {code}.po"


@pytest.mark.parametrize("code", CODES)
def test_the_catalogue_is_up_to_date(texts, code):
    def listed(catalogue):
        return {(m.context, m.id, "browser" in m.auto_comments) for m in messages(catalogue)}

    assert listed(extraction.read(code)) == listed(texts), "run scripts/texts"


@pytest.mark.parametrize("code", CODES)
def test_translations_use_the_same_facts(code):
    wrong = [
        translation
        for message in messages(extraction.read(code))
        for translation in filter(None, forms(message.string))
        if placeholders(translation) != placeholders(forms(message.id)[-1])
    ]
    assert wrong == []


@pytest.mark.parametrize("code", CODES)
def test_the_catalogue_and_the_browser_choose_the_same_plural_form(code):
    lang = LANGUAGES[code]
    by_gettext = lang.plural_form
    by_cldr = Locale.parse(code).plural_form
    assert [lang.plurals[by_gettext(n)] for n in range(250)] == [by_cldr(n) for n in range(250)]


def test_python_texts_are_found_inside_other_calls():
    source = """
lang.t("a {x}", x=lang.tn("b", "bs", 2))
raise Refusal("c " "d", e=t(name), f=tp("g", "h"))
print("not this", later("i"))
"""
    found = extraction.python_calls(source, frozenset({"Refusal"}))
    assert [call.texts for call in found] == [["a {x}"], ["b", "bs"], ["c d"], ["g", "h"], ["i"]]


def test_browser_texts_are_found_inside_other_calls_and_templates():
    source = """
// t("a comment")
const line = `${t("a {x}", { x: tn('b', "b" + "s", 2) })}!`;
split("not this"); t("nor " + that); tp("c", "it's \\"d\\"");
"""
    found = extraction.javascript_calls(source)
    assert [call.texts for call in found] == [["a {x}"], ["b", "bs"], ["c", 'it\'s "d"']]
