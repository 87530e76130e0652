"""Fuzz each parser for a bounded time: python -m fuzz [SECONDS]. It needs atheris."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["doorprize"]):
    from doorprize.games.errors import Refusal
    from fuzz.targets import SEEDS


def fuzz(target, seconds):
    def attempt(data):
        with suppress(Refusal):
            target(data)

    corpus = Path(tempfile.mkdtemp(prefix="doorprize-fuzz-"))
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_bytes(seed.encode())
    limits = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=2048", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], *limits, str(corpus)], attempt)
    atheris.Fuzz()


seconds, chosen = [*sys.argv[1:], "60"][0], sys.argv[2:]
failed = False
for each in SEEDS:
    if chosen == [each.__name__]:
        fuzz(each, seconds)
    elif not chosen:  # the fuzzer ends its process, so each target gets its own
        done = subprocess.run(
            [sys.executable, "-m", "fuzz", seconds, each.__name__], capture_output=True, errors="replace"
        )
        lines = (done.stdout + done.stderr).splitlines()
        print(
            f"{each.__name__}:",
            "\n".join(lines[:20] + lines[-6:] if done.returncode else lines[-1:]),
            flush=True,
        )
        failed |= done.returncode != 0
sys.exit(failed)
