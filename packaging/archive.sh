#!/usr/bin/env bash
# Makes an archive of the command line that runs from any folder of a Linux server, with nothing installed.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"

usage="usage: archive.sh [--cpu] [--models] [FILE]
  --cpu     leave CUDA out
  --models  fetch the pretrained models, and put them in
  FILE      paralens.tar by default; an ending such as .tar.gz or .tar.zst compresses it"
with_cuda=ON with_models=false archive=paralens.tar
for argument in "$@"; do
    case $argument in
    --cpu) with_cuda=OFF ;;
    --models) with_models=true ;;
    -h | --help) echo "$usage" && exit ;;
    -*) echo "$usage" >&2 && exit 2 ;;
    *) archive=$argument ;;
    esac
done
archive=$(realpath -- "$archive")

# The build that run.sh keeps for this machine stays as it is.
if [[ $(wants_cuda && echo ON || echo OFF) != "$with_cuda" ]]; then
    build=$build-cuda-${with_cuda,,}
fi
export PARALENS_CUDA=$with_cuda
install_packages build
build_targets paralens
[[ $cuda == "$with_cuda" ]] || fail "$torch_dir has no CUDA. Name another LibTorch, or use --cpu"

# The archive is laid out in links, which tar follows.
stage=$(mktemp -d)
partial=$(dirname "$archive")/.partial-$(basename "$archive")
trap 'rm -rf "$stage" "$partial"' EXIT
top=$stage/paralens
mkdir -p "$top"/{bin,lib/plugins/{platforms,tls},share/{fonts,licences,link-grammar,locale}}

# add_libraries FILE...: each of them, with all that it links, the C library and its loader included
add_libraries() {
    local library
    { printf '%s\n' "$@" && ldd "$@" | sed -n 's|^\t\(.* => \)\?\(/.*\) (0x.*|\2|p'; } | sort -u |
        while read -r library; do
            [[ -e $top/lib/${library##*/} ]] || ln -s "$library" "$top/lib/"
        done
}

system=/usr/lib/$(g++ -print-multiarch)
add_libraries "$build/bin/paralens-full"
# A GPU's driver, which stays the server's own, links these, and Qt opens OpenSSL by name.
add_libraries "$system"/lib{dl.so.2,pthread.so.0,rt.so.1,ssl.so.3}
for plugin in platforms/libqoffscreen.so tls/libqopensslbackend.so; do
    add_libraries "$system/qt6/plugins/$plugin"
    mv "$top/lib/${plugin##*/}" "$top/lib/plugins/$plugin"
done
shopt -s nullglob
if [[ $cuda == ON ]]; then
    # LibTorch and cuDNN open these only when they need them.
    add_libraries "$torch_dir"/lib/lib{caffe2_nvrtc,torch_cuda_linalg}.so \
        "$torch_dir"/{.,../nvidia/*}/lib/lib{cudnn,nvrtc,nvJitLink}*.so.*
    # The machine that makes the archive may have a driver of its own.
    rm -f "$top"/lib/lib{cuda.so,nvidia-}*
fi
ln -s "$(basename "$top"/lib/ld-linux*)" "$top/lib/loader"

install -m 755 "$root/packaging/archive/launcher.sh" "$top/bin/paralens"
ln -s "$root/packaging/archive/fonts.conf" /usr/share/fonts/opentype/inter/Inter-{Regular,SemiBold,Bold}.otf \
    "$top/share/fonts/"
ln -s /usr/share/link-grammar/en "$top/share/link-grammar/"
ln -s /usr/share/wordnet "$top/share/"
ln -s /usr/lib/locale/C.utf8 "$top/share/locale/"
ln -s "$root/LICENSE" "$root/docs/servers.md" "$top/"

# Debian files some libraries under /lib, and the rest under /usr/lib.
{ realpath "$top"/lib/*.so* | sed -n 's|^/usr\(/lib/.*\)|*\1|p' | xargs dpkg-query -S 2>/dev/null || true; } |
    cut -d: -f1 | cat - <(printf '%s\n' fonts-inter link-grammar-dictionaries-en wordnet-base) | sort -u |
    while read -r package; do
        [[ ! -e /usr/share/doc/$package/copyright ]] ||
            ln -s "/usr/share/doc/$package/copyright" "$top/share/licences/$package"
    done
for licence in "$torch_dir"/../{torch,nvidia}*.dist-info/{,licenses/}[Ll][Ii][Cc][Ee][Nn][Ss][Ee]{,.txt}; do
    wheel=${licence%.dist-info/*}
    [[ ! -f $licence ]] || ln -sf "$licence" "$top/share/licences/${wheel##*/}"
done

if $with_models; then
    mkdir "$top/models"
    "$build/bin/paralens" models --fetch --json | /usr/bin/python3 -c '
import json, os, sys
for model in json.load(sys.stdin)["models"]:
    os.symlink(os.path.abspath(model["folder"]), os.path.join(sys.argv[1], os.path.basename(model["repository"])))
' "$top/models"
fi

say "writing $archive"
tar --create --auto-compress --dereference --owner=0 --group=0 --mode=u+w,a+rX --file="$partial" -C "$stage" paralens
mv "$partial" "$archive"
say "made $archive, of $(du -h "$archive" | cut -f1). Unpack it on the server, and run paralens/bin/paralens doctor"
