#!/bin/sh
# Starts ParaLens with the archive's own loader and libraries, whatever the age of the system around it.
set -eu
self=$0
[ ! -L "$self" ] || self=$(readlink -f "$self")
case $self in */*) ;; *) self=./$self ;; esac
top=$(CDPATH='' cd -P -- "${self%/*}/.." && pwd)

export PARALENS_LAUNCHER="$top/bin/paralens" PARALENS_LINK_GRAMMAR="$top/share/link-grammar"
export WNSEARCHDIR="$top/share/wordnet" FONTCONFIG_FILE="$top/share/fonts/fonts.conf"
export QT_PLUGIN_PATH="$top/lib/plugins" LOCPATH="$top/share/locale" LC_ALL=C.UTF-8
[ ! -d "$top/models" ] || export PARALENS_MODELS="${PARALENS_MODELS:-$top/models}"
# As app/spinning.h does for the front program.
[ -n "${OMP_WAIT_POLICY:-}" ] || export GOMP_SPINCOUNT="${GOMP_SPINCOUNT:-10000}"

# The folders after the archive's own are for the GPU's driver.
exec "$top/lib/loader" --argv0 paralens --library-path "$top/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}:/usr/lib64" \
    "$top/lib/paralens-full" "$@"
