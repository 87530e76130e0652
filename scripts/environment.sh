# Shared by ./play, ./check, ./check-browsers and ./bench: make a virtual environment once, and again when its recipe changes.
# Usage: environment FOLDER PIP-ARGUMENTS...

environment() {
    venv=$1
    shift
    recipe="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    if [ -x "$venv/bin/python" ] && [ "$(cat "$venv/recipe" 2>/dev/null)" = "$recipe" ]; then
        return
    fi
    python=$(find_python) || {
        echo "doorprize needs Python 3.11 or newer. Install it, or name one in PYTHON." >&2
        exit 2
    }
    echo "Setting up ${venv##*/}. This happens once, and takes a minute or so." >&2
    if "$python" -m venv --clear "$venv" >/dev/null 2>&1; then
        pip_python=$venv/bin/python
    elif "$python" -m pip --version >/dev/null 2>&1 && "$python" -m venv --clear --without-pip "$venv"; then
        pip_python=$python
    else
        echo "This Python cannot make an environment. On Debian or Ubuntu, install python3-venv." >&2
        exit 2
    fi
    "$pip_python" -m pip --python "$venv/bin/python" install --quiet --prefer-binary --disable-pip-version-check "$@" </dev/null >&2
    "$venv/bin/python" -m compileall -q "$root/src" >&2 || true
    echo "$recipe" >"$venv/recipe"
}

find_python() {
    for name in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}
