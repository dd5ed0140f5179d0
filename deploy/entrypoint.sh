#!/bin/sh
# Inside the image: `entrypoint worker`, or `entrypoint cli FOLDER ARGUMENT...`.
set -eu
: "${FABR_WORKSPACE:?start the stack with deploy/stack}" "${FABR_HOME:?start the stack with deploy/stack}"

case ${1:-} in
worker)
    # Replicas start together; the lock lets one of them set up a new workspace.
    flock "$FABR_HOME/compose/init.lock" fabr -C "$FABR_WORKSPACE" init
    exec fabr -C "$FABR_WORKSPACE" worker
    ;;
cli)
    folder=$2
    shift 2
    case $folder/ in
    "$FABR_WORKSPACE"/*) ;;
    *)
        echo "The stack serves $FABR_WORKSPACE, and $folder is outside it. Name a folder in it with -C." >&2
        exit 1
        ;;
    esac
    cd "$folder"
    exec fabr "$@"
    ;;
*)
    echo "usage: entrypoint worker | entrypoint cli FOLDER ARGUMENT..." >&2
    exit 2
    ;;
esac
