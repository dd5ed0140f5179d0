#!/bin/sh
# Make the namespace, with a retention that keeps a task's history for longer than the stock three days.
set -eu

ready() {
    temporal operator cluster health || return 1
    temporal operator namespace describe -n default >/dev/null 2>&1 ||
        temporal operator namespace create -n default --retention 365d
}

# The port opens before the server can answer.
tries=0
until ready; do
    tries=$((tries + 1))
    if [ "$tries" -ge 60 ]; then
        echo "Temporal did not become ready. See: docker compose logs temporal" >&2
        exit 1
    fi
    sleep 2
done
