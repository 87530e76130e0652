"""The server's memory over many short visits, three at a time, on each front by itself. VISITS sets how many."""

import asyncio
import os
import re
from pathlib import Path

import telnetlib3

from benchmarks import clients
from benchmarks.measure import fresh_home, report
from tests.support.server import Server

VISITS = int(os.environ.get("VISITS", 10_000))
PARTS = 5


async def talk(reader, writer):
    """Go to the first screen of a game, and no further."""
    for keys, words in ((b"", b"Quit"), (b"g\r", b"Space")):
        writer.write(keys)
        await reader.readuntil(words)


async def over_ssh(server):
    async with clients.over_ssh(server) as (reader, writer):
        await talk(reader, writer)


async def over_telnet(server):
    reader, writer = await telnetlib3.open_connection(
        "127.0.0.1", server.telnet_port, encoding=False, term="xterm", connect_minwait=0
    )
    await talk(reader, writer)
    writer.close()


async def on_the_page(server):
    async with clients.browser(server) as browser:
        await browser.press(await browser.start_greed("casual"), "throw")


async def memory_after_each_part(server, visit):
    async def visitor(waiting):
        for _ in waiting:
            await asyncio.wait_for(visit(server), 30)

    sizes = []
    for _ in range(PARTS):
        await asyncio.gather(*map(visitor, [iter(range(VISITS // PARTS))] * 3))
        sizes.append(
            int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])
        )
    return ", ".join(f"{size / 1024:.0f}" for size in sizes)


def main():
    for front, visit in (("page", on_the_page), ("SSH", over_ssh), ("telnet", over_telnet)):
        with fresh_home() as home, Server(home) as server:
            sizes = asyncio.run(memory_after_each_part(server, visit))
            report(f"{front}: memory after each {VISITS // PARTS:,} visits", f"{sizes} MB")
