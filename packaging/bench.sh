#!/usr/bin/env bash
# Sets up what is missing, then times ParaLens beside its peers in Python. See --help, and docs/speed.md.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"

install_packages build
build_targets paralens paralens-parity paralens-scoring
"$build/bin/paralens" models --fetch >&2

# PARALENS_PYTHON names an interpreter that has the peers already.
if [[ -z ${PARALENS_PYTHON:-} ]]; then
    provide_python_peers
    # Without its dependencies, of which one reports usage over the network.
    "$peers/bin/pip" install --quiet --no-deps openvino==2026.5.1 >&2
fi
HF_HUB_OFFLINE=1 exec "${PARALENS_PYTHON:-$peers/bin/python}" -B "$root/tests/bench/bench.py" \
    --programs "$build/bin" --cache "$cache/bench" "$@"
