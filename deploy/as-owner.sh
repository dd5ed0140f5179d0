#!/bin/sh
# The image's `fabr`. It runs the real one as the workspace's owner.
# That is not left to an entrypoint, because `docker compose exec` runs none.
set -eu

owner_of() {
    stat -c %u:%g "$1"
}

give_away() {
    [ "$(owner_of "$1")" != "$owner" ] || return 0
    # The folder itself comes last, so that a start that was cut short does it all again.
    find "$1" -depth -exec chown --no-dereference "$owner" {} +
}

if [ "$(id -u)" = 0 ] && [ -z "${AS_OWNER:-}" ]; then
    exec 9<"$FABR_HOME"
    flock 9 # Replicas start together.
    # Docker makes a missing folder as root. No other folder of the person's is ever given away.
    if [ "$(stat -c %u "$FABR_WORKSPACE")" = 0 ] && [ -z "$(ls -A "$FABR_WORKSPACE")" ]; then
        owner=${FABR_RUN_AS:-$(owner_of /clone)}
        give_away "$FABR_WORKSPACE"
    fi
    owner=${FABR_RUN_AS:-$(owner_of "$FABR_WORKSPACE")}
    give_away "$FABR_HOME"
    give_away "$XDG_CACHE_HOME"
    exec 9<&-
    # Under rootless Docker and Docker Desktop the owner is root, which then keeps none of its powers.
    AS_OWNER=1 exec setpriv --reuid "${owner%:*}" --regid "${owner#*:}" --clear-groups \
        --inh-caps -all --bounding-set -all --no-new-privs "$0" "$@"
fi

case ${1:-} in
worker | web) flock "$FABR_HOME" python -P -m fabr -C "$FABR_WORKSPACE" init >&2 ;;
esac
exec python -P -m fabr "$@"
