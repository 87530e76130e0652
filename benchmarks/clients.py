"""Simulated players' ends of a server: a browser and a terminal. Each costs far less than the real thing."""

import asyncio
import re
import warnings
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

import aiohttp

with warnings.catch_warnings(action="ignore"):
    import asyncssh

ASK_IF_ALIVE = 20  # seconds, as on the page


class Browser:
    """Makes the requests that the page makes, and holds its socket."""

    AGREED_BY = "about"  # the part of a question that a "yes" repeats

    def __init__(self, http):
        self._http = http
        self._player = None
        self._socket = None
        self._listening = None
        self.answer_size = 0  # in bytes, of the latest POST

    async def get(self, path):
        async with self._http.get(f"/api/{path}") as response:
            return await response.json()

    async def post(self, path, message):
        async with self._http.post(f"/api/{path}", json=message) as response:
            self.answer_size = response.content_length
            return await response.json()

    async def open_dialog(self, address):
        await self._arrive()
        return await self.post("dialog", {"address": address})

    async def open_game(self, game):
        await self._arrive()
        return await self.get(f"games/{game}/frame")

    async def submit(self, address, action, **changes):
        """Open a dialog, change some of its fields, and press a button."""
        dialog = await self.open_dialog(address)
        values = {part["name"]: part["value"] for part in dialog.get("parts", ()) if "name" in part}
        return await self.post(
            "dialog", {"address": dialog["address"], "action": action, "values": values | changes}
        )

    async def start(self, address, action, **changes):
        """Submit a dialog that leads to a game, and return that game's first frame."""
        started = await self.submit(address, action, **changes)
        return await self.open_game(started["address"].removeprefix("/game/"))

    async def start_greed(self, opponent):
        await self.open_dialog("/")
        return await self.start("/greed", "play", player2=opponent)

    async def sit_at(self, game):
        """Be present at a game in which others move."""
        await self._open_the_socket(f"&id={game}")

    async def press(self, frame, *intents):
        """Return the next frame, having agreed to any question."""
        path = f"games/{frame['id']}/press"
        message = {"seen": frame["view"]["number"], "intents": intents}
        answer = await self.post(path, message)
        if answer["question"]:
            return await self.post(path, message | {"agreed": answer["question"][self.AGREED_BY]})
        return answer

    @property
    def is_connected(self):
        return self._socket is not None and not self._socket.closed

    async def close_the_socket(self):
        if self._socket:
            self._listening.cancel()
            await self._socket.close()

    async def _arrive(self):
        """At each screen the page asks who its player is, and it opens its socket afresh if that has changed."""
        player = (await self.get("me"))["player"]
        if self._socket and player == self._player:
            return
        self._player = player
        await self._open_the_socket()

    async def _open_the_socket(self, query=""):
        await self.close_the_socket()
        self._socket = await self._http.ws_connect(f"/api/changes?visible{query}")
        self._listening = asyncio.create_task(_listen(self._socket))


async def _listen(socket):
    """Keep the socket alive. The simulated players know what has changed, so they need not read it."""
    with suppress(ConnectionError):
        while not socket.closed:
            try:
                async with asyncio.timeout(ASK_IF_ALIVE):
                    async for _ in socket:
                        pass
            except TimeoutError:
                await socket.send_str("visible")


@asynccontextmanager
async def browser(server, kind=Browser):
    cookies = aiohttp.CookieJar(unsafe=True)
    async with aiohttp.ClientSession(server.url, cookie_jar=cookies, raise_for_status=True) as http:
        opened = kind(http)
        try:
            yield opened
        finally:
            await opened.close_the_socket()


@asynccontextmanager
async def over_ssh(server):
    """Connect as a guest, and give the reader and the writer."""
    async with asyncssh.connect(
        "127.0.0.1",
        server.ssh_port,
        username="guest",
        known_hosts=None,
        client_keys=None,
        agent_path=None,
        config=None,
    ) as connection:
        writer, reader, _ = await connection.open_session(
            term_type="xterm", term_size=(80, 24), encoding=None
        )
        yield reader, writer


@asynccontextmanager
async def over_bare_telnet(server):
    """Connect without negotiating anything, and give the reader and the writer."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.telnet_port)
    try:
        yield reader, writer
    finally:
        writer.close()


class Terminal:
    """Follows a screen's text, and ignores its colours."""

    CODES = re.compile(r"\x1b\[(\??[\d;]*)([a-zA-Z])")

    def __init__(self, reader, writer):
        self._reader = reader
        self._writer = writer
        self._unread = b""
        self._rows = defaultdict(lambda: [" "] * 80)
        self._x = self._y = 0
        self._heard = asyncio.Event()

    async def listen(self):
        with suppress(OSError, asyncssh.Error):
            while data := await self._reader.read(65536):
                self._unread += data
                self._heard.set()

    async def press(self, keys, is_answered=lambda screen: True):
        """Send keys, and return the screen once it has changed in the way that `is_answered` looks for."""
        self._writer.write(keys)
        while True:
            self._heard.clear()
            await self._heard.wait()
            screen = self.text()
            if is_answered(screen):
                return screen

    def text(self):
        first_text, *rest = self.CODES.split(self._unread.decode(errors="ignore"))
        self._unread = b""
        self._draw(first_text)
        for numbers, code, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            self._obey(code, numbers)
            self._draw(text)
        return " ".join("".join(self._rows[y]) for y in range(24))

    def _obey(self, code, numbers):
        if code == "H":
            self._y, self._x = (int(number) - 1 for number in numbers.split(";"))
        elif code == "C":
            self._x += int(numbers)
        elif code == "K":
            self._rows.pop(self._y, None)
        elif code == "J":
            self._rows.clear()

    def _draw(self, text):
        self._rows[self._y][self._x : self._x + len(text)] = text
        self._x += len(text)
