"""The Textual app itself, through its pilot."""

import asyncio

from rich.style import Style
from terminal.helpers import WAR, data_folder, playing  # noqa: F401
from textual.events import Click

from warcards.terminal.app import RulesPage, TableApp


def pilot_through(showing, script):
    async def run():
        app = TableApp(showing)
        async with app.run_test(size=(80, 24)) as pilot:

            async def screen(*keys):
                for key in keys:
                    await pilot.press(key)
                    await app.keys.join()
                await pilot.pause()
                await app.keys.join()
                return "\n".join(app.canvas.render_line(y).text for y in range(24))

            await script(pilot, screen)

    asyncio.run(asyncio.wait_for(run(), 60))


def test_keys_clicks_and_the_rules_page():
    async def script(pilot, screen):
        assert "Press Space" in await screen()
        await screen("r")
        assert isinstance(pilot.app.screen, RulesPage)
        assert "WAR!" in await screen("escape", "space")
        await pilot.click(offset=(60, 5))
        assert "Player 1 wins!" in await screen()
        await pilot.resize_terminal(100, 30)
        assert len((await screen()).splitlines()[0]) == 100

    pilot_through(playing("three-down", piles=WAR), script)


def test_auto_play_reaches_the_end_by_itself():
    showing = playing("arneson", round_limit=4)

    async def script(pilot, screen):
        await screen("A", "c", *"++++")
        while "New game" not in await screen():
            await pilot.pause(0.05)

    pilot_through(showing, script)
    assert showing.match.result.rounds == 4


def test_a_double_click_on_a_card_does_not_uncover_the_next_hand():
    showing = playing("psycho", seats=["Ana", "Ben"])

    async def script(pilot, screen):
        await screen("v", "enter")
        assert showing.covered
        # The second half of a double click, where the card was.
        meta = Style(meta={"key": "v"})
        for chain, covered in ((2, True), (1, False)):
            click = Click(
                pilot.app.canvas, 5, 5, 0, 0, 1, False, False, False, style=meta, chain=chain
            )
            pilot.app.canvas.on_click(click)
            await screen()
            assert showing.covered == covered

    pilot_through(showing, script)
