"""The simulated players of the load benchmark. Each moves every two seconds, until they are cancelled."""

import asyncio
import itertools
import re
import time

from benchmarks import clients

PACE = 2  # seconds between one player's moves
PICKING = 0.5  # seconds before a move at which a player in a terminal starts to pick their dice
MOVES_BETWEEN_REMARKS = 10
ENTER = b"\r"
HASH = re.compile("[0-9a-f]{64}")


async def timed_press(run, browser, frame, *intents):
    began = time.perf_counter()
    frame = await browser.press(frame, *intents)
    run.answered("web", began)
    run.answer_sizes.append(browser.answer_size)
    assert "alert" not in frame, frame["alert"]
    run.moves_shown[frame["id"]] = frame["view"]["number"]
    return frame


async def play_game_after_game(run, browser, frame):
    while browser.is_connected:
        await asyncio.sleep(PACE)
        frame = await timed_press(run, browser, frame, *greedy_intents(frame))
        if frame["view"]["over"]:
            await browser.get(f"games/{frame['id']}/review?brief=1")
            again = await browser.press(frame, "again")
            frame = await browser.open_game(again["next"])


async def on_the_page(run, opponent):
    async with clients.browser(run.server, run.release.browser) as browser:
        await play_game_after_game(run, browser, await browser.start_greed(opponent))


async def in_sprints(run):
    async with clients.browser(run.server) as browser:
        await play_game_after_game(run, browser, await browser.start("/", "sprint"))


async def keeping_score(run):
    """Enter a family's totals, and now and then correct the first."""
    async with clients.browser(run.server) as browser:
        frame = await browser.start("/pad", "play", name1="Ann", name2="Bo", target="1000000", any="yes")
        for entry in itertools.count(1):
            await asyncio.sleep(PACE)
            intent = "total 550" if entry % 8 else f"fix 1 0 {500 + 50 * entry}"
            frame = await timed_press(run, browser, frame, intent)


async def two_friends(run):
    """Play live games on two pages, and talk. Only one can move at a time, so they move twice as often."""
    async with clients.browser(run.server) as host, clients.browser(run.server) as guest:
        while True:
            invited = await host.submit("/invite", "play", name1="Ann")
            code = (await host.open_dialog(invited["address"]))["share"]["code"]
            frame = await guest.start(f"/join/{code}", "join", name="Bo")
            frames = {guest: frame, host: await host.open_game(frame["id"])}
            for friend in frames:
                await friend.sit_at(frame["id"])
            await play_together(run, frames)


async def play_together(run, frames):
    """Besides the presses, make the requests with which each page follows the other's moves and talk."""
    for move in itertools.count(1):
        await asyncio.sleep(PACE / 2)
        mover, other = sorted(frames, key=lambda friend: not frames[friend]["view"]["mine"])
        frame = frames[mover] = await timed_press(run, mover, frames[mover], *greedy_intents(frames[mover]))
        path = f"games/{frame['id']}"
        frames[other] = await other.get(f"{path}/frame?seen={frames[other]['view']['number']}")
        if not frame["view"]["mine"]:
            await asyncio.gather(mover.get("me"), other.get("me"))
        if move % MOVES_BETWEEN_REMARKS == 0:
            await mover.post(f"{path}/say", {"text": "Nice throw!"})
            await other.get(f"{path}/frame?seen={frame['view']['number']}")
            await other.get(f"{path}/messages")
        if frame["view"]["over"]:
            return


def greedy_intents(frame):
    """Keep all that scores, and bank with three dice or fewer left."""
    drafts = frame["drafts"]
    if not drafts:
        return ["throw"]
    draft = drafts[drafts[""]["keys"]["all"]["to"]]
    banks = draft["left"] <= 3 and not draft["refusals"]["bank"]
    return [f"keep {draft['keep']}", "bank" if banks else "throw"]


async def in_a_terminal(run, opponent, front):
    connect = clients.over_ssh if front == "ssh" else clients.over_bare_telnet
    async with connect(run.server) as (reader, writer):
        terminal = clients.Terminal(reader, writer)
        listening = asyncio.create_task(terminal.listen())
        await terminal.press(b"", lambda screen: "Quit" in screen)
        keys_to_start = b"g" + run.release.keys_to_choose(opponent) + ENTER
        while not listening.done():
            await terminal.press(keys_to_start, lambda screen: "? help" in screen or "skip" in screen)
            await play_in_a_terminal(run, terminal, front)
            keys_to_start = ENTER


async def play_in_a_terminal(run, terminal, front):
    """Play one game. The computer's turn is skipped and the dice are picked between moves, to keep the pace."""
    game, presses, due = None, 0, time.perf_counter()
    while True:
        due = max(due + PACE, time.perf_counter() + PACE / 2)
        await asyncio.sleep(due - PICKING - time.perf_counter())
        screen = terminal.text()
        while "Space skip" in screen:
            screen = await terminal.press(b"x")
        if "play again" in screen:
            return
        if "Y yes" in screen:
            await terminal.press(b"y")
            continue
        if "Space throw" not in screen:
            continue
        if run.release.checks_saves:
            game = game or await read_the_hash(terminal)
        key = b" "
        if "take everything" in screen:
            turn = int(re.search(r"This turn +([\d,]+)", screen)[1].replace(",", ""))
            if turn >= 450 and "LAST" not in screen:
                key = ENTER
            await terminal.press(b"e", lambda screen: "kept" in screen)
        await asyncio.sleep(due - time.perf_counter())
        began, before = time.perf_counter(), terminal.text()
        screen = await terminal.press(key, before.__ne__)
        run.answered(front, began)
        if "Y yes" not in screen:
            presses += 1
            run.presses_answered[game] = presses


async def read_the_hash(terminal):
    """A screen does not show its game's ID, so the game is known by the hash on the third page of its help."""
    screen = await terminal.press(b"?3", HASH.search)
    await terminal.press(b"q", lambda screen: "Space throw" in screen)
    return HASH.search(screen)[0]
