import pytest

from doorprize.config.settings import ServerSettings
from doorprize.fronts.server.gate import Gate


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("::ffff:127.0.0.1", "192.0.2.66, 192.0.2.1, 127.0.0.2", "192.0.2.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("2001:db8::1234", "", "2001:db8::"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_a_named_proxy(peer, forwarded, client):
    assert Gate(ServerSettings(proxies=("127.0.0.0/8",))).client(peer, forwarded) == client


def test_caps_in_all_and_by_address():
    gate = Gate(ServerSettings(connections=4, connections_per_address=1, proxies=("127.0.0.1/32",)))
    assert [gate.admit(a) for a in ("192.0.2.1", "192.0.2.1", *["127.0.0.1"] * 4)] == [
        True,
        False,
        True,
        True,
        True,
        False,
    ]
    gate.release("192.0.2.1")
    assert gate.admit("192.0.2.1")


def test_slow_work_counts_as_many_requests(monkeypatch):
    gate = Gate(ServerSettings(requests_per_minute=100))
    monkeypatch.setattr("time.thread_time", iter([0, 0.004, 0, 1]).__next__)
    for still_allowed in (True, False):
        assert gate.allows_request("192.0.2.1")
        with gate.charging("192.0.2.1"):
            pass
        assert gate.allows_request("192.0.2.1") is still_allowed
    assert gate.allows_request("192.0.2.2")
