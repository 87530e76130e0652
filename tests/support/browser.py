"""Finding a Chromium. Run as a module, it exits with 1 if this machine has none of its own."""

import os
import shutil
import sys


def system_chromium():
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__":
    sys.exit(system_chromium() is None)
