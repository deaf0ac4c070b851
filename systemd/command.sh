#!/bin/bash
# Installed as /usr/local/bin/four-of-eight. Most subcommands pass straight through. Those that
# need the service's pins or decks run as the service's user, by way of sudo.
set -euo pipefail

readonly NAME=four-of-eight
readonly PROGRAM=${FOUR_OF_EIGHT_TEST_ROOT:-}/opt/$NAME/current/venv/bin/$NAME

# The service's user, so that the service can open whatever is written. It may also read any file
# here, because a deck or a config is usually in a home directory that is closed to it.
as_service() {
    setpriv --reuid="$NAME" --regid="$NAME" --groups=gpio,spi,i2c --no-new-privs \
        --inh-caps=+dac_read_search --ambient-caps=+dac_read_search \
        env STATE_DIRECTORY="/var/lib/$NAME" PYTHONNOUSERSITE=1 "$PROGRAM" "$@"
}

with_pins() {
    case $(systemctl is-active "$NAME.service") in
    active | activating | reloading)
        echo "The game is saved and paused until this ends." >&2
        trap 'systemctl --no-block start "$NAME.service"' EXIT
        systemctl stop "$NAME.service"
        ;;
    esac
    as_service "$@"
}

with_reload() {
    as_service "$@"
    systemctl try-reload-or-restart "$NAME.service"
}

for word in "$@"; do
    case $word in -h | --help | --state-dir | --state-dir=*) exec "$PROGRAM" "$@" ;; esac
done

case "${1:-} ${2:-}" in
"run "* | "selftest "*) way=with_pins ;;
"deck add" | "deck remove") way=with_reload ;;
"deck list") way=as_service ;;
*) exec "$PROGRAM" "$@" ;;
esac

[[ $(id -u) == 0 ]] || exec sudo -- "$0" "$@"
"$way" "$@"
