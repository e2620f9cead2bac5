"""What the served page shows before the app is under way."""

from playwright.sync_api import expect


def test_home_does_not_wait_for_the_translations_and_takes_them_up(devices):
    page, held_back = devices.open(locale="cs"), []
    page.route("**/api/strings*", lambda route: held_back.append(route))
    page.goto("/")
    expect(page.get_by_role("heading", level=1)).to_have_text("War")
    held_back[0].continue_()
    expect(page.get_by_role("heading", level=1)).to_have_text("Válka")


def test_a_browser_that_is_too_old_gets_only_a_notice(page):
    page.add_init_script("delete window.structuredClone")
    page.goto("/")
    expect(page.get_by_text("Safari (iOS, iPadOS) 15.4+")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
