"""Finding a Chromium. Run as a module, it exits with 1 if this machine has none of its own."""

import os
import shutil
import sys

# Chromium would otherwise draw its own toolbar for each window, which costs more than most tests do.
_UNWANTED = "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI InitialWebUI"
LEAN = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED.split())},SpareRendererForSitePerProcess"]


def system_chromium():
    names = (
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
    )
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__":
    sys.exit(system_chromium() is None)
