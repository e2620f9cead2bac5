"""`war serve`, and the bare `war`."""

import socket
import threading
import webbrowser
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from cli.helpers import war
from server.running import Server
from server.visitors import Visitor

from warcards.engine.errors import WarError
from warcards.server import network, running


@pytest.fixture
def not_really(monkeypatch, tmp_path):
    """Commands go as far as being ready, on loopback and with a browser that only takes notes."""
    seen = SimpleNamespace(opened=[], browser=threading.Event())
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
    monkeypatch.setattr(running, "run", run)
    monkeypatch.setattr(
        webbrowser, "open", lambda url: (seen.opened.append(url), seen.browser.set())
    )
    return seen


def test_a_bare_war_listens_on_this_machine_and_opens_the_browser(not_really, tmp_path):
    ran = war()
    assert not_really.browser.wait(10) and not_really.opened[0] in ran.out
    assert (not_really.host, not_really.settings.data) == ("127.0.0.1", tmp_path)


def test_a_second_war_opens_the_app_that_is_running(not_really, tmp_path):
    with Server(tmp_path) as server:
        assert war().code == 0
        assert not_really.opened == [server.url]
        second = war("serve")
        assert second.code == 2 and server.url in second.err


def test_lan_shows_the_home_networks_address_and_a_qr_code(not_really, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "wlan0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    ran = war("serve", "--lan")
    assert not_really.settings.lan_url.startswith("http://10.0.0.7:")
    assert not_really.settings.lan_url in ran.out and len(ran.out.splitlines()) > 12
    assert (not_really.host, not_really.opened) == ("0.0.0.0", [])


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
