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


def test_a_request_to_another_address_is_blocked_and_would_fail_a_test(devices, page):
    page.goto("/")
    elsewhere = devices.server.url.replace("127.0.0.1", "localhost")
    with page.expect_console_message(lambda line: line.type == "error"):
        page.evaluate("address => { new Image().src = address }", f"{elsewhere}/icon.svg")
    [problem] = devices.problems
    assert elsewhere in problem and "Content Security Policy" in problem
    devices.problems.clear()
