#!/usr/bin/env bash
# Sets up and builds what is missing, then runs paralens with the arguments given. With none, opens the window.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"

install_packages build
build_targets paralens

sample=${XDG_DATA_HOME:-$HOME/.local/share}/paralens/sample
if (($# == 0)) && [[ ! -e $sample ]]; then
    "$build/bin/paralens" models --fetch >&2
    "$root/packaging/make-sample.sh" "$build/bin/paralens" "$sample" ||
        say "the sample could not be made; the window opens without it"
fi
if [[ -d $sample && ! -e $sample/tours.json ]]; then
    cp "$root/resources/sample/tours.json" "$sample"
fi
if (($# == 0)) && [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-}${QT_QPA_PLATFORM:-} ]]; then
    fail "all is set up, but there is no display for the window. For the commands, try: $0 --help"
fi
exec "$build/bin/paralens" "$@"
