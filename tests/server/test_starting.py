"""`war serve`, and the bare `war`."""

import asyncio
import shutil
import socket
import threading
import webbrowser
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from cli.helpers import war
from server.running import Server
from server.visitors import Visitor

from warcards.engine.errors import WarError
from warcards.lab import warming
from warcards.server import network, running, windows


@pytest.fixture
def not_really(monkeypatch, tmp_path):
    """Commands go as far as being ready, on loopback and with a browser that only takes notes."""
    seen = SimpleNamespace(opened=[], default_route=None, browser=threading.Event())
    seen.warming = threading.Event()
    listen = network.listen

    def listen_here(host, port):
        seen.host = host
        return listen("127.0.0.1", 0)

    def run(app, listener, proxy, ready):
        seen.settings = app.state.settings
        ready()
        listener.close(), app.state.host.site.store.db.close()

    monkeypatch.setenv("WARCARDS_DATA", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(network, "listen", listen_here)
    monkeypatch.setattr(network, "source_address", lambda _: seen.default_route)
    monkeypatch.setattr(running, "run", run)
    monkeypatch.setattr(warming, "warm_in_background", seen.warming.set)
    monkeypatch.setattr(
        webbrowser, "open", lambda url: (seen.opened.append(url), seen.browser.set())
    )
    return seen


def test_a_bare_war_listens_on_this_machine_and_opens_the_browser(not_really, tmp_path):
    ran = war()
    assert not_really.browser.wait(10) and not_really.opened[0] in ran.out
    assert (not_really.host, not_really.settings.data) == ("127.0.0.1", tmp_path)


def test_the_kernel_is_warmed_unless_that_is_switched_off(not_really, monkeypatch, tmp_path):
    monkeypatch.delenv("WARCARDS_WARM", raising=False)
    assert war("serve", "--no-warm").code == 0 and not not_really.warming.is_set()
    assert war("serve", "--data", tmp_path / "other").code == 0 and not_really.warming.is_set()


OWN_BOT = """
import pathlib, warcards
def answer(self, question, view):
    pathlib.Path(__file__).with_name("asked").touch()
    return question.random(self.rng)
Mine = type("made by a function", (warcards.Bot,), {"answer": answer})
"""


def test_an_own_bot_is_offered_and_plays_but_no_request_names_a_file(tmp_path):
    (file := tmp_path / "mine.py").write_text(OWN_BOT)
    with Server(tmp_path, "--bot", f"{file}:Mine") as server:
        ana = Visitor(server)
        assert ana.get("/app")["bots"][-1]["name"] == "Mine"
        for named in (f"{file}:Mine", "mine:Mine"):
            refused = ana.http.post(
                "/rooms", json={"game": "psycho", "seats": [{}, {"bot": named}]}
            )
            assert "There is no bot" in refused.json()["error"]
        table = ana.play("psycho", seats=[{}, {"bot": "Mine"}]).step()
        table.until(lambda table: table.view["step"] > 1)
        assert (tmp_path / "asked").exists() and server.errors() == ""


def test_a_second_war_opens_the_app_that_is_running(not_really, tmp_path):
    with Server(tmp_path) as server:
        assert war().code == 0
        assert not_really.opened == [server.url]
        second = war("serve")
        assert second.code == 2 and server.url in second.err


ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "169.254.1.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1",
    "bridge100": "192.168.64.1",
    "utun3": "10.8.0.2",
    "wlan0": "10.0.0.7",
    "wlan1": ("fd00::7", 0, 0),
    "wlan2": ("fe80::7", 0, 2),
}


@pytest.mark.parametrize(
    ("flags", "default_route", "shown"),
    [
        (["--lan"], None, "10.0.0.7"),
        (["--lan"], "192.168.64.1", "192.168.64.1"),
        (["--lan"], "10.8.0.2", "10.0.0.7"),
        (["--lan-address", "192.168.137.1"], "10.0.0.7", "192.168.137.1"),
        (["--lan", "--host", "::"], None, "[fd00::7]"),
    ],
    ids=["no internet", "default route", "VPN", "chosen", "IPv6"],
)
def test_lan_shows_the_right_address(not_really, monkeypatch, flags, default_route, shown):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    not_really.default_route = default_route
    ran = war("serve", *flags)
    assert not_really.settings.lan_url.startswith(f"http://{shown}:")
    assert not_really.settings.lan_url in ran.out and len(ran.out.splitlines()) > 12
    assert ("10.0.0.7" in ran.out) == (flags == ["--lan"])
    assert not_really.host in ("0.0.0.0", "::") and not_really.opened == []


def test_an_address_that_is_not_the_machines_is_refused(not_really):
    ran = war("serve", "--lan-address", "203.0.113.9")
    assert ran.code == 2 and "does not listen on '203.0.113.9'" in ran.err


def test_the_system_says_which_address_a_route_leaves_from():
    assert network.source_address("127.0.0.1") == "127.0.0.1"


def test_a_reset_connection_does_not_end_accepting_but_a_closed_listener_does():
    async def accept(listener):
        if resets:
            raise resets.pop()
        return "connection"

    with socket.socket() as listener:
        resets = [ConnectionResetError(), OSError(64, "The network name is no longer available")]
        assert asyncio.run(windows.accept_despite_resets(accept, listener)) == "connection"
    resets = [ConnectionAbortedError()]
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(windows.accept_despite_resets(accept, listener))


def test_the_data_folder_is_never_read_as_an_address(not_really, tmp_path):
    """A network share's path begins with two slashes, as an address with a host does."""
    folder = tmp_path / "100% #1?"
    folder.mkdir()
    shutil.copy(Path(__file__).parent.parent / "released" / "database-1.db", folder / "warcards.db")
    assert war("serve", "--data", f"/{folder}").code == 0


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORT", port)
        with network.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port
        with pytest.raises(WarError, match=f"Port {port} is in use"):
            network.listen("127.0.0.1", port)


def test_bad_settings_are_refused_in_words(tmp_path):
    (tmp_path / "file").touch()
    for flags, reason in [
        (["--data", str(tmp_path / "file")], "cannot be written"),
        (["--bot", "mine.py"], "mine.py:MyBot"),
        (["--bot", "nowhere.py:Mine"], "could not be imported"),
        (["--bot", "warcards.bots.sensible:Sensible"], "another name"),
        (["--public-url", "cards.example"], "is not like"),
        (["--public-url", "https://example.org/cards"], "nothing after the name"),
    ]:
        ran = war("serve", *flags)
        assert ran.code == 2 and reason in ran.err


@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_workers_end_with_the_server(tmp_path, stop):
    with Server(tmp_path) as server:
        table = Visitor(server).play("steal")
        table.do("hint", at=table.at, seat=1)
        workers = psutil.Process(server.process.pid).children()
        getattr(server.process, stop)()
        server.process.wait(20)
        _, left = psutil.wait_procs(workers, 3)
        assert workers and all(worker.status() == psutil.STATUS_ZOMBIE for worker in left)
        assert stop == "kill" or server.errors() == ""
