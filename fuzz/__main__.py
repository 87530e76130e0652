"""Fuzz each target, or one, for a bounded time: python -m fuzz [SECONDS [TARGET]]. It needs atheris."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["doorprize"]):
    from doorprize.dialogs import routes
    from doorprize.games.errors import Refusal
    from doorprize.terminal.plain import present  # noqa: F401
    from doorprize.terminal.screens import form, home, menu, pager, play, wait  # noqa: F401
    from fuzz.seeds import SEEDS

    # The dialogs and screens are usually imported late, and would then give the fuzzer no guidance.
    routes.load_all()

TARGETS = {target.__name__: target for target in SEEDS}


def fuzz(target, seconds):
    """Fuzz one target. The fuzzer ends this process when it is done."""

    def attempt(data):
        with suppress(Refusal):
            target(data)

    corpus = Path(tempfile.mkdtemp(prefix="doorprize-fuzz-"))
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_bytes(seed.encode())
    limits = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=2048", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], *limits, str(corpus)], attempt)
    atheris.Fuzz()


def passes(name, seconds):
    """Fuzz one target in a process of its own, and print how that went."""
    done = subprocess.run(
        [sys.executable, "-m", "fuzz", seconds, name], capture_output=True, errors="replace"
    )
    lines = (done.stdout + done.stderr).splitlines()
    worth_showing = lines[:20] + lines[-6:] if done.returncode else lines[-1:]
    print(f"{name}:", "\n".join(worth_showing), flush=True)
    return done.returncode == 0


def main(seconds="60", name=None):
    if name is None:
        results = [passes(each, seconds) for each in TARGETS]
        sys.exit(0 if all(results) else 1)
    if name not in TARGETS:
        sys.exit(f"There is no target {name}. The choices are {', '.join(TARGETS)}.")
    fuzz(TARGETS[name], seconds)


main(*sys.argv[1:3])
