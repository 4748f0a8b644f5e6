#!/usr/bin/env bash
# Sets up what is missing, builds, and runs the tests. --long adds the slow checks; other arguments go to ctest,
# and leave out the tests that are written in Python.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"

if [[ ${1:-} == --long ]]; then
    export PARALENS_LONG_TESTS=1
    shift
fi

install_packages build test
build_targets all
"$build/bin/paralens" models --fetch >&2 || say "without the default models, the tests that need them are skipped"
ctest --test-dir "$build" --output-on-failure "$@"

if (($# == 0)); then
    export PYTHONPATH=$root/packaging/python:$root/tests/reference PARALENS_PROGRAM=$build/bin/paralens
    /usr/bin/python3 -m unittest discover -s "$root/tests/python"
    if [[ -n ${PARALENS_LONG_TESTS:-} ]]; then
        provide_python_peers
        HF_HUB_OFFLINE=1 "$peers/bin/python" -m unittest discover -s "$root/tests/python" -p 'long_*.py'
    fi
fi
