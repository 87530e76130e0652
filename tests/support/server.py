"""A real server on loopback, and a client of its routes."""

import json
import multiprocessing
import os
import socket
import subprocess
import urllib.error
import urllib.request
from http.cookiejar import CookieJar

from tests.support import rigged
from tests.support.process import DOORPRIZE, installed, on_pty, until

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.preloaded"])


def free_ports(number):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(number)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


class Server:
    program = DOORPRIZE

    def __init__(self, home, terminals=True, **settings):
        self.home, self.log = home, home / "server.log"
        self.web, self.ssh_port, self.telnet_port = free_ports(3)
        self.url = f"http://127.0.0.1:{self.web}"
        ports = {"web": self.web} | ({"ssh": self.ssh_port, "telnet": self.telnet_port} if terminals else {})
        lines = [
            f"{key} = {json.dumps(value)}"
            for key, value in {"requests_per_minute": 10**6, **ports, **settings}.items()
        ]
        (home / "settings.toml").write_text("\n".join(["[server]", *lines]))
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve"], stdout=subprocess.PIPE, stderr=log, text=True
            )
        assert self.url in self.process.stdout.readline(), self.log.read_text()

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(30)
        self.process.stdout.close()
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop(kill=True)
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def ssh_command(self, user="guest", *options):
        fixed = (
            "StrictHostKeyChecking=no",
            f"UserKnownHostsFile={self.home}/known",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
        )
        flags = [part for option in fixed for part in ("-o", option)]
        return [
            installed("ssh"),
            "-F",
            "/dev/null",
            "-p",
            str(self.ssh_port),
            *flags,
            "-l",
            user,
            *map(str, options),
            "127.0.0.1",
        ]

    def ssh(self, user="guest", *options):
        return on_pty(self.ssh_command(user, *options))

    def telnet(self, charset="utf-8", **environment):
        return on_pty([installed("telnet"), "127.0.0.1", self.telnet_port], charset, **environment)


class RiggedServer(Server):
    """With seeded games and the tests' dice. It is forked with its imports done, which saves most of its start."""

    def start(self):
        self.log.touch()
        before = self.log.read_text().count(self.url)
        self.process = FORKS.Process(target=rigged.serve, args=(dict(os.environ), self.log))
        self.process.start()
        until(lambda: self.log.read_text().count(self.url) > before, self.log.read_text)

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.join(30)
        return self.process.exitcode


class Client:
    """One browser's worth of cookies."""

    def __init__(self, server, **headers):
        self.url, self.headers, self.cookies = server.url, headers, CookieJar()
        handlers = urllib.request.HTTPCookieProcessor(self.cookies), urllib.request.ProxyHandler({})
        self._opener = urllib.request.build_opener(*handlers)

    def raw(self, path, body=None, **headers):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json", **self.headers, **headers}
        request = urllib.request.Request(
            self.url + path, data, {k.replace("_", "-"): v for k, v in headers.items()}
        )
        try:
            response = self._opener.open(request, timeout=30)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read()

    def __call__(self, path, body=None, status=200, **headers):
        got, _, text = self.raw(f"/api/{path}", body, **headers)
        assert got == status, text
        return json.loads(text)

    def show(self, address, status=200):
        return self("dialog", {"address": address}, status)

    def submit(self, address, action="play", status=200, **changes):
        """Open a dialog, change some of its fields, and press a button."""
        parts = self.show(address).get("parts", ())
        values = {part["name"]: part["value"] for part in parts if "name" in part} | changes
        return self("dialog", {"address": address, "action": action, "values": values}, status)

    def register(self, name="Ann", password="a long secret", status=200):
        return self.submit("/account/name", "register", status, name=name, password=password)

    def sign_in(self, name="Ann", password="a long secret", status=200):
        return self.submit("/account/sign-in", "sign-in", status, name=name, password=password)

    def start(self, game="greed", **choices):
        """From Home, or with some choices, from the game's set-up. Returns its first frame."""
        opened = self.submit(f"/{game}", **choices) if choices else self.submit("/", game)
        return self.frame(opened["address"].removeprefix("/game/"))

    def frame(self, game):
        return self(f"games/{game}/frame")

    def press(self, game, *intents):
        """In a game, given by its frame or its ID. A last "yes" agrees to whatever is asked."""
        frame = game if isinstance(game, dict) else self.frame(game)
        path, agrees = f"games/{frame['id']}/press", intents[-1] == "yes"
        message = {"seen": frame["view"]["number"], "intents": intents[:-1] if agrees else intents}
        answer = self(path, message)
        if agrees and answer["question"]:
            return self(path, message | {"agreed": answer["question"]["about"]})
        return answer

    def step(self, frame):
        """One greedy move at Greed, worked out from the drafts alone."""
        if not frame["drafts"]:
            return self.press(frame, "throw")
        draft = frame["drafts"][frame["drafts"][""]["keys"]["all"]["to"]]
        then = "bank" if draft["left"] <= 3 and not draft["refusals"]["bank"] else "throw"
        return self.press(frame, f"keep {draft['keep']}", then, "yes")
