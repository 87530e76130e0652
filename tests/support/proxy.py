"""A loopback proxy whose connections can go silent without closing, as a sleeping phone's do."""

import select
import socket
import threading
from contextlib import suppress


class Proxy(threading.Thread):
    def __init__(self, port):
        super().__init__(daemon=True)
        self._port, self._listener = port, socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._peers, self._silent, self._stopping = {}, set(), False
        self.websockets = []
        self.start()

    def silence(self, connections=None):
        """Those that are open now. New ones get through."""
        for each in list(self._peers if connections is None else connections):
            self._silent |= {each, self._peers.get(each)}

    def run(self):
        while not self._stopping:
            for ready in select.select([self._listener, *self._peers.keys() - self._silent], [], [], 0.05)[0]:
                with suppress(OSError, KeyError):
                    self._accept() if ready is self._listener else self._pass_on(ready)

    def _accept(self):
        near, far = self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._port))
        self._peers |= {near: far, far: near}

    def _pass_on(self, source):
        data = b""
        with suppress(OSError):
            data = source.recv(65536)
        if b"Upgrade: websocket" in data and data.startswith(b"GET"):
            self.websockets.append(source)
        if data and source not in self._silent:
            self._peers[source].sendall(data)
        elif not data:
            for each in (source, self._peers[source]):
                del self._peers[each]
                each.close()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._stopping = True
        self.join()
        for each in (self._listener, *self._peers):
            each.close()
