"""An SSH client that is there stays connected, whether or not it answers keepalives. A dead line does not."""

import asyncio
import ctypes
import socket
import struct
import sys
from contextlib import asynccontextmanager

import asyncssh
import pytest

from doorprize.config.settings import ServerSettings
from doorprize.fronts.server import keepalives, ssh
from doorprize.fronts.server.shared import Shared
from tests.support.process import PATIENCE

SO_ATTACH_FILTER = 26


class Line:
    """Both ends of one connection. The test sets whether the client answers keepalives."""

    def __init__(self, answers):
        self.answers = answers
        self.client = self.server = self.keyboard = None

    def take_keepalive(self, connection):
        if self.answers:
            connection._report_global_response(True)
        else:
            connection._global_request_queue.clear()

    async def settle(self):
        """Wait until the server has dealt with all that the client has sent."""
        await self.client._make_global_request(b"are-you-there@example.com")

    async def stay_quiet(self, spells):
        """Ring the server's keepalive timer, if it is set, in place of waiting for it."""
        for _ in range(spells):
            if self.server._keepalive_timer:
                self.server._cancel_keepalive_timer()
                self.server._keepalive_timer_callback()
                await asyncio.sleep(0)

    def lose_everything_sent_to_the_client(self):
        """With a filter that takes no packet, the client's socket acknowledges nothing, as if unplugged."""
        take_nothing = ctypes.create_string_buffer(struct.pack("HBBI", 6, 0, 0, 0))
        program = struct.pack("HP", 1, ctypes.addressof(take_nothing))
        self.client.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, program)


@pytest.fixture
def connect(hall, monkeypatch):
    hall.settings = hall.settings._replace(server=ServerSettings(host="127.0.0.1", ssh=0))
    monkeypatch.setattr(ssh, "_host_keys", lambda: [asyncssh.generate_private_key("ssh-ed25519")])

    @asynccontextmanager
    async def connected(answers):
        line, shared = Line(answers), Shared(hall)
        connection_made = ssh._Connection.connection_made

        def note_connection(owner, connection):
            line.server = connection
            connection_made(owner, connection)

        monkeypatch.setattr(ssh._Connection, "connection_made", note_connection)
        monkeypatch.setattr(
            asyncssh.SSHClientConnection,
            "_process_keepalive_at_openssh_dot_com_global_request",
            lambda connection, packet: line.take_keepalive(connection),
        )
        async with asyncio.timeout(PATIENCE), await ssh.listen(shared) as listener:
            line.client = await asyncssh.connect(
                "127.0.0.1",
                listener.get_port(),
                username="guest",
                known_hosts=None,
                client_keys=None,
                agent_path=None,
                config=None,
            )
            try:
                process = await line.client.create_process(term_type="xterm", encoding=None)
                line.keyboard = process.stdin
                await process.stdout.read(1)
                await line.settle()
                await line.settle()  # The first exchange may have crossed the answer to a keepalive.
                yield line
            finally:
                line.client.abort()
                line.server.abort()
                await asyncio.gather(*shared.tasks)
                await shared.clerk.stop()

    return connected


def test_a_client_that_never_answers_may_wait_without_typing(connect):
    async def wait():
        async with connect(answers=False) as line:
            await line.stay_quiet(spells=20)
            assert not line.server.is_closed()

    asyncio.run(wait())


@pytest.mark.parametrize("answered_at_first", [False, True])
@pytest.mark.parametrize("sends", ["keys", "other packets"])
def test_a_client_from_which_anything_arrives_is_alive(connect, answered_at_first, sends):
    async def play():
        async with connect(answered_at_first) as line:
            line.answers = False
            for _ in range(5):
                await line.stay_quiet(spells=keepalives.MOST_UNANSWERED)
                if sends == "keys":
                    line.keyboard.write(b"\x1b[B")
                await line.settle()
            assert not line.server.is_closed()

    asyncio.run(play())


def test_a_client_that_used_to_answer_is_dropped_when_it_falls_silent(connect):
    async def freeze():
        async with connect(answers=True) as line:
            line.answers = False
            await line.stay_quiet(spells=keepalives.MOST_UNANSWERED + 1)
            await line.server.wait_closed()

    asyncio.run(freeze())


@pytest.mark.skipif(sys.platform != "linux", reason="The line is cut with Linux's socket filters")
@pytest.mark.parametrize("data_is_waiting", [False, True])
def test_a_dead_line_is_dropped_even_if_its_client_never_answered(connect, monkeypatch, data_is_waiting):
    monkeypatch.setattr(keepalives, "QUIET_SECONDS", 1)  # TCP counts in whole seconds.
    monkeypatch.setattr(keepalives, "MOST_UNANSWERED", 1)

    async def unplug():
        async with connect(answers=False) as line:
            line.lose_everything_sent_to_the_client()
            if data_is_waiting:
                line.server.send_debug("The other player has moved.")
            await line.server.wait_closed()

    asyncio.run(unplug())
