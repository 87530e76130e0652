"""The least that a server could do for a move: commit one row, in batches, and answer with so many bytes.

Run it as `python -m benchmarks.bare_server DATABASE PORT BYTES`. It gathers its batches as the clerk does.
"""

import asyncio
import json
import sqlite3
import sys
import time
from pathlib import Path

from aiohttp import web

from doorprize.fronts.server.clerk import BUSY_SECONDS, gather


class Batches:
    def __init__(self, path):
        self._database = sqlite3.connect(path, isolation_level=None)
        self._database.execute(
            "CREATE TABLE moves (game, number, text, PRIMARY KEY (game, number)) WITHOUT ROWID"
        )
        self._waiting = {}  # rows, by the futures that wait for them to be saved
        self._has_rows = asyncio.Event()

    async def save(self, row):
        saved = asyncio.get_running_loop().create_future()
        self._waiting[saved] = row
        self._has_rows.set()
        await saved

    async def run(self):
        busy = 0.0
        while True:
            idle_since = time.monotonic()
            await self._has_rows.wait()
            await gather(lambda: len(self._waiting), busy)
            began = time.monotonic()
            self._commit()
            worked, idle = time.monotonic() - began, began - idle_since
            busy = (busy * BUSY_SECONDS + worked) / (BUSY_SECONDS + idle + worked)

    def _commit(self):
        waiting, self._waiting = self._waiting, {}
        self._has_rows.clear()
        self._database.execute("BEGIN IMMEDIATE")
        self._database.executemany("INSERT INTO moves VALUES (?, ?, ?)", waiting.values())
        self._database.execute("COMMIT")
        for saved in waiting:
            saved.set_result(None)


async def serve(path, port, size):
    batches = Batches(path)
    answer = json.dumps({"question": None, "filler": "x" * size}).encode()

    async def press(request):
        message = await request.json()
        await batches.save((int(request.match_info["id"]), message["seen"], message["intents"][-1]))
        return web.Response(body=answer, content_type="application/json")

    app = web.Application()
    app.router.add_post("/api/games/{id}/press", press)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    print("Ready", flush=True)
    await batches.run()


if __name__ == "__main__":
    asyncio.run(serve(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])))
