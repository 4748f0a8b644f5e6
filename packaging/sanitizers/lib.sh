# Builds with a sanitizer, for sanitize.sh and fuzz.sh.
# shellcheck shell=bash
# shellcheck source=packaging/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

export ASAN_SYMBOLIZER_PATH=/usr/bin/llvm-symbolizer-19
# The tests of faults preload a library of their own.
export ASAN_OPTIONS=verify_asan_link_order=0:abort_on_error=1
export LSAN_OPTIONS="suppressions='$root/packaging/sanitizers/leaks.txt':print_suppressions=0"
export UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1
# Qt Test would fork a debugger after a report, and wait for ever on a lock that the sanitizer holds.
export QTEST_DISABLE_STACK_DUMP=1
export TSAN_OPTIONS="suppressions='$root/packaging/sanitizers/races.txt':external_symbolizer_path=$ASAN_SYMBOLIZER_PATH"

# build_sanitized address|thread TARGET...: builds in a folder of its own, to which it sets build
build_sanitized() {
    local sanitizer=$1
    shift
    build=$build-$sanitizer
    if [[ $sanitizer == address ]]; then sanitizer=address,undefined,float-cast-overflow; fi
    export PARALENS_CUDA=OFF PARALENS_WERROR=OFF
    install_packages build test sanitize
    more_settings=(-DCMAKE_CXX_COMPILER=clang++-19 "-DPARALENS_SANITIZER=$sanitizer")
    build_targets "$@"
}
