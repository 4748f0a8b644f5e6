#!/usr/bin/env bash
# Sets up what is missing, builds, and runs the tests. --long adds the slow checks; other arguments go to ctest.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"

if [[ ${1:-} == --long ]]; then
    export PARALENS_LONG_TESTS=1
    shift
fi

install_packages build
build_targets all
"$build/bin/paralens" models --fetch >&2 || say "without the default models, the tests that need them are skipped"
ctest --test-dir "$build" --output-on-failure "$@"
