import compileall
import importlib
import platform
import sys

NAMES = (
    "terminal",
    "door",
    "solver",
    "coach",
    "strength",
    "bots",
    "ladder",
    "field",
    "groups",
    "grades",
    "store",
    "pad",
    "page",
    "site",
    "visits",
    "stalls",
    "floor",
    "load",
    "kills",
    "migration",
)

if wrong := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {wrong.pop()}. The choices are {', '.join(NAMES)}.")
compileall.compile_dir("src", quiet=1)  # as an installed copy is
print(f"Python {platform.python_version()} on {platform.platform()}")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
