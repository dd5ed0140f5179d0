#!/bin/sh
# Inside the image: `entrypoint worker`, `entrypoint web`, or `entrypoint cli FOLDER ARGUMENT...`.
set -eu
: "${FABR_WORKSPACE:?start the stack with deploy/stack}" "${FABR_HOME:?start the stack with deploy/stack}"

case ${1:-} in
worker | web)
    # Replicas start together; the lock lets one of them set up a new workspace.
    flock "$FABR_HOME/compose/init.lock" fabr -C "$FABR_WORKSPACE" init
    # Docker reaches a container by its own address. The port is published on the host's loopback alone.
    [ "$1" = worker ] || set -- web --host 0.0.0.0
    exec fabr -C "$FABR_WORKSPACE" "$@"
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
    echo "usage: entrypoint worker | entrypoint web | entrypoint cli FOLDER ARGUMENT..." >&2
    exit 2
    ;;
esac
