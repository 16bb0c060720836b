#!/bin/sh
# Installed as /usr/local/bin/inkeeper: the command, on the service's own saves.
export INKEEPER_DATA=/var/lib/inkeeper
program=/opt/inkeeper/current/bin/inkeeper

[ "$(id -u)" = 0 ] || exec "$program" "$@"
# The doctor must meet the permissions that the service meets.
[ "${1-}" != doctor ] || exec runuser -u inkeeper -- env -C / "$program" "$@"

# Root reaches the user's files, but must leave none of its own among the saves.
trap 'chown -R inkeeper: "$INKEEPER_DATA"' EXIT
trap 'exit 130' INT TERM
"$program" "$@"
