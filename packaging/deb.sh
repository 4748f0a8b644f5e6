#!/usr/bin/env bash
# deb.sh [FOLDER]: makes a Debian package of the window, the commands and the sample, which runs on the processor.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"
output=$(realpath -- "${1:-.}")

# The build that run.sh keeps for a GPU stays as it is.
if wants_cuda; then
    build=$build-cuda-off
fi
export PARALENS_CUDA=OFF
install_packages build deb
build_targets paralens
paralens=$build/bin/paralens
version=$("$paralens" --version)

umask 022
stage=$(mktemp -d -p "$build")
trap 'rm -rf "$stage"' EXIT
top=$stage/debian/paralens
programs=$top/usr/lib/paralens share=$top/usr/share

# put SOURCE TARGET
put() { install -D -m 644 "$1" "$2"; }

add_programs() {
    install -D -s -t "$programs" "$paralens" "$paralens-full"
    ldd "$paralens-full" | sed -n 's|.* => \(/.*\) (0x.*|\1|p' | grep -F "$(dirname "$torch_dir")/" |
        xargs -d '\n' install -m 644 -t "$programs"
    # shellcheck disable=SC2016 # the loader expands it
    patchelf --set-rpath '$ORIGIN' "$programs"/paralens{,-full}
    mkdir -p "$top/usr/bin"
    ln -s ../lib/paralens/paralens "$top/usr/bin/"
}

manual() {
    local command
    verbatim() { echo .nf && sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e 's/^/\\\&/' | cat -s && echo .fi; }
    sed "s/@VERSION@/$version/" "$root/packaging/deb/paralens.1"
    "$paralens" --help | sed -n '/^Common options/,/^$/p' | tail -n +2 | verbatim
    echo .SH COMMANDS
    for command in $("$paralens" --help | sed -n '/^Subcommands/,$s/^  \([a-z-]\+\) .*/\1/p'); do
        echo ".SS $command"
        "$paralens" "$command" --help | sed '/^Common options/,/^$/{/^\[Option Group/!d}' | verbatim
    done
}

add_documents() {
    local documents=$share/doc/paralens wheel
    mkdir -p "$share/man/man1"
    manual | gzip -9n >"$share/man/man1/paralens.1.gz"
    install -D -m 644 -t "$documents/docs" "$root"/docs/*.{md,png}
    install -D -m 644 -t "$documents/docs/experiments" "$root"/docs/experiments/*
    install -m 644 -t "$documents" "$root/README.md" "$root/LICENSE"
    gzip -9n <"$root/CHANGELOG.md" >"$documents/changelog.gz"
    cat "$root/packaging/deb/copyright" "$root/resources/sample/CREDITS.txt" >"$documents/copyright"
    for wheel in "$torch_dir"/../{torch,nvidia_cuda_cupti,nvidia_cuda_runtime}-*.dist-info; do
        install -D -m 644 -t "$documents/licences/$(basename "$wheel" .dist-info)" "$wheel"/licenses/*
    done
}

add_programs
add_documents
put "$root/packaging/deb/org.paralens.ParaLens.desktop" "$share/applications/org.paralens.ParaLens.desktop"
put "$root/packaging/deb/org.paralens.ParaLens.metainfo.xml" "$share/metainfo/org.paralens.ParaLens.metainfo.xml"
put "$root/packaging/deb/mime.xml" "$share/mime/packages/paralens.xml"
put "$root/packaging/deb/completion.bash" "$share/bash-completion/completions/paralens"
put "$root/resources/icons/paralens.svg" "$share/icons/hicolor/scalable/apps/paralens.svg"
mkdir -p "$share/paralens" "$top/DEBIAN"
"$paralens" models --fetch >&2
"$root/packaging/make-sample.sh" "$paralens" "$share/paralens/sample"
chmod -R u=rwX,go=rX "$share"

printf 'Source: paralens\n\nPackage: paralens\nArchitecture: any\n' >"$stage/debian/control"
libraries=$(cd "$stage" && dpkg-shlibdeps -O --ignore-missing-info -l"$programs" "$programs"/paralens{,-full} 2>/dev/null)
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$(dpkg --print-architecture)/" -e "s/@SIZE@/$(du -sk "$top" | cut -f1)/" \
    -e "s/@LIBRARIES@/${libraries#*=}/" "$root/packaging/deb/control" >"$top/DEBIAN/control"
(cd "$top" && find usr -type f -print0 | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zzstd --build "$top" "$output" >&2
