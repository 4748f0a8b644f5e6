#!/usr/bin/env bash
# lint.sh format: clang-format, shellcheck, ruff, mypy and the translations. lint.sh analyse: clang-tidy.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"
cd "$root"
install_packages build lint

files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

case ${1:-} in
format)
    tools=$cache/python-lint
    if [[ ! -x $tools/bin/mypy || ! -x $tools/bin/ruff ]]; then
        /usr/bin/python3 -m venv "$tools"
        "$tools/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0
    fi
    files '*.cpp' '*.cu' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
    files '*.sh' .ci/run | xargs -0 shellcheck --external-sources
    files '*.py' | xargs -0 "$tools/bin/ruff" check --quiet
    files '*.py' | xargs -0 "$tools/bin/ruff" format --quiet --diff
    files '*.py' | xargs -0 "$tools/bin/mypy" --strict --ignore-missing-imports
    /usr/bin/python3 packaging/translations.py check
    ;;
analyse)
    build_targets all
    /usr/bin/python3 packaging/tidy.py "$root" "$build" "$cache/tidy"
    ;;
*) fail "usage: lint.sh format|analyse" ;;
esac
