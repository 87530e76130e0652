"""The two servers that the load benchmark compares: this one, and release 1.1.0 from the repository's history."""

import io
import subprocess
import sys
import tarfile

from benchmarks import clients
from tests.support.server import Server

RIGHT = b"\x1b[C"
NO_LIMITS = {"connections": 10_000, "connections_per_address": 10_000}


class ThisRelease:
    name = "this release"
    browser = clients.Browser
    checks_saves = True
    # How far along the row of opponents each is, from the one that a newcomer is offered.
    steps = {"cautious": 1, "reckless": 2, "classic": 5, "perfect": 6}

    def keys_to_choose(self, opponent):
        return RIGHT * self.steps[opponent]

    def server(self, home):
        return Server(home, **NO_LIMITS)


class EarlierBrowser(clients.Browser):
    """Makes the requests that the page of release 1.1.0 made. Against the computer, it held no socket."""

    AGREED_BY = "text"
    is_connected = True

    async def open_game(self, game):
        return await self.get(f"games/{game}/frame")

    async def start_greed(self, opponent):
        await self.get("me")
        started = await self.post("games", {"game": "greed", "opponent": opponent})
        return await self.open_game(started["id"])


class EarlierRelease(ThisRelease):
    name = "release 1.1.0"
    commit = "1a03bb1"
    browser = EarlierBrowser
    checks_saves = False
    steps = {"classic": 2, "perfect": 3, "cautious": 5, "reckless": 6}

    def server(self, home):
        archive = subprocess.run(["git", "archive", self.commit, "src"], capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as sources:
            sources.extractall(home, filter="data")

        class EarlierServer(Server):
            program = ["env", f"PYTHONPATH={home / 'src'}", sys.executable, "-m", "doorprize"]

        return EarlierServer(home, **NO_LIMITS)
