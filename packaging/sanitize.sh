#!/usr/bin/env bash
# sanitize.sh address [CTEST ARGS]: runs the tests under AddressSanitizer and UBSan.
# sanitize.sh thread [CTEST ARGS]: runs those of the code that has threads under ThreadSanitizer.
set -euo pipefail
# shellcheck source=packaging/sanitizers/lib.sh
source "$(dirname "$0")/sanitizers/lib.sh"

case ${1:-} in
address)
    build_sanitized address all
    chosen=()
    ;;
thread)
    build_sanitized thread test-unit-data test-unit-projects test-gui
    chosen=(-R 'playback|video_reader|robustness|compute_queue|indexing|store$|jobs|pieces|window|review$')
    # The sanitizer cannot see OpenMP's barriers.
    export OMP_NUM_THREADS=1
    ;;
*) fail "usage: sanitize.sh address|thread [CTEST ARGS]" ;;
esac
shift
ctest --test-dir "$build" --output-on-failure "${chosen[@]}" "$@"
