#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: fuzzes each target of tests/fuzz/readers.cpp, by default for ten minutes.
set -euo pipefail
# shellcheck source=packaging/sanitizers/lib.sh
source "$(dirname "$0")/sanitizers/lib.sh"

seconds=${1:-600}
targets=("${@:2}")
if ((${#targets[@]} == 0)); then
    mapfile -t targets < <(ls "$root/tests/fuzz/cases")
fi
build_sanitized address paralens-fuzz test-unit-formats

# The files that the tests of the formats write are seeds as well.
work=$cache/fuzz
if [[ ! -d $work/seeds ]]; then
    mkdir -p "$work/seeds"
    PARALENS_KEEP_INPUTS=$work/seeds ctest --test-dir "$build" -R unit/formats >&2
fi

for target in "${targets[@]}"; do
    mkdir -p "$work/$target" "$work/found"
    seeds=("$root/tests/fuzz/cases/$target")
    if [[ $target =~ queries|results|arrays ]]; then seeds+=("$work/seeds"); fi
    PARALENS_FUZZ_TARGET=$target "$build/bin/paralens-fuzz" -max_total_time="$seconds" -max_len=32768 -timeout=20 \
        -rss_limit_mb=6000 -print_final_stats=1 -artifact_prefix="$work/found/$target-" "$work/$target" "${seeds[@]}" ||
        fail "mend what $work/found/$target-* shows, and keep it in tests/fuzz/cases/$target as good-NAME or bad-NAME"
done
