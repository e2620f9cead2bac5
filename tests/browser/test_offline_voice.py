"""Reading aloud, with the voices of phones."""

from browser.helpers import press
from playwright.sync_api import expect

# As on iOS, nothing is spoken until `speak` has been called in a tap. As in Firefox on Android,
# the codes have three letters, and some voices are listed but not installed.
PHONE_VOICES = """
localStorage.setItem("war.1.read aloud", "true");
window.heard = [];
window.installed = ["eng-USA"];
const voices = ["ces-CZE", "eng-GBR", "eng-USA"].map((lang) => ({ lang, localService: true }));
let isAllowed = false;
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
function speak(words) {
  isAllowed ||= window.event?.type === "click";
  if (!isAllowed || !words.text) return;
  setTimeout(() => {
    if (!installed.includes(words.lang)) return words.onerror({ error: "language-unavailable" });
    heard.push(words.text);
    words.onstart();
  });
}
const speech = { getVoices: () => voices, cancel() {}, speak };
Object.defineProperty(window, "speechSynthesis", { value: speech });
"""


def test_reading_aloud_works_after_a_relaunch_and_finds_a_voice_that_is_installed(page):
    page.add_init_script(f"if (location.host) {{ {PHONE_VOICES} }}")
    page.goto("/#/lesson?game=addition")
    press(page, "Start")
    page.wait_for_function("() => heard.length === 1")
    question = page.evaluate("heard[0]")
    assert "plus" in question

    page.reload()
    expect(page.get_by_role("button", name="Read aloud")).to_be_visible()
    assert page.evaluate("heard") == []
    press(page, "1")
    page.wait_for_function("() => heard.length")
    assert page.evaluate("heard") == [question]

    page.evaluate("installed = []")
    press(page, "Read aloud"), press(page, "Read aloud")
    expect(page.get_by_text("No voice is installed")).to_be_visible()
    expect(page.get_by_role("button", name="Read aloud")).to_be_hidden()
