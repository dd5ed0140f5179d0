#!/bin/sh
# The sandbox's python, python3, pip, pip3, pytest and toolkit-python. Each chooses an interpreter when it is run.
name=${0##*/}
stand_ins=${0%/*}
toolkit=${stand_ins%/*}/@TOOLKIT@

# Sets `theirs` to the program of this name that the rest of PATH has.
find_theirs() {
    rest=${PATH#*"$stand_ins":}:
    while [ -n "$rest" ]; do
        theirs=${rest%%:*}/$1
        rest=${rest#*:}
        if [ -f "$theirs" ] && [ -x "$theirs" ] && ! [ "${theirs%/*}" -ef "$stand_ins" ]; then return 0; fi
    done
    return 1
}

# Sets `project` to the nearest environment at or above the current folder, within the task's folders.
find_project() {
    folder=$PWD
    while :; do
        case $folder/ in
        "${FABR_WORK:-/work}"/* | "${SOURCES:-/sources}"/*) ;;
        *) return 1 ;;
        esac
        for project in "$folder/.venv" "$folder/venv"; do
            if [ -x "$project/bin/python" ]; then return 0; fi
            if [ -f "$project/pyvenv.cfg" ]; then echo "$project is not used, because its Python is missing." >&2; fi
        done
        folder=${folder%/*}
    done
}

project_has() {
    for package in "$project"/lib/python*/site-packages/"$1"; do
        if [ -d "$package" ]; then return 0; fi
    done
    return 1
}

case $name in
pytest)
    if find_project && project_has pytest; then exec "$project/bin/python" -m pytest "$@"; fi
    if find_theirs pytest; then exec "$theirs" "$@"; fi
    set -- -m pytest "$@"
    ;;
pip*)
    set -- -m pip "$@"
    if find_project; then exec "$project/bin/python" "$@"; fi
    ;;
python*)
    # A program on PATH that begins `#!/usr/bin/env python3` needs the packages of the Python that it was installed for.
    script=${1:-}
    case $script:$PATH: in
    "${FABR_WORK:-/work}"/*) ;;
    /*:"${script%/*}":*) if find_theirs "$name"; then exec "$theirs" "$@"; fi ;;
    esac
    if find_project; then exec "$project/bin/python" "$@"; fi
    ;;
esac

# Reading this pipe asks Fabr for the install, and waits until that has ended.
if [ ! -e "$toolkit/.installed" ] && [ -p "${FABR_TOOLKIT_PIPE:-}" ]; then read -r _ <"$FABR_TOOLKIT_PIPE"; fi

if [ -e "$toolkit/.installed" ]; then
    # matplotlib must be able to write beside its list of fonts, which takes seconds to make.
    export MPLBACKEND="${MPLBACKEND:-Agg}" MPLCONFIGDIR="${MPLCONFIGDIR:-${TMPDIR:-/tmp}/.matplotlib}"
    [ -e "$MPLCONFIGDIR" ] || cp -RT "$toolkit/matplotlib" "$MPLCONFIGDIR" 2>/dev/null
    exec "$toolkit/bin/python3" "$@"
fi
if find_theirs python3; then exec "$theirs" "$@"; fi
echo "$name: Fabr's Python toolkit is not installed, and this machine has no other Python." >&2
exit 127
