#!/usr/bin/env bash
# Tries ParaLens as an ordinary user on a new, minimal Debian 12, which it makes with debootstrap and then deletes.
#   check-package.sh deb [PACKAGE]: installs the package, and runs its sample. With none, one is made.
#   check-package.sh clone: clones the last commit into a path with spaces, and runs the README's two commands.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"
PATH=$PATH:/usr/sbin

if [[ ${1:-} != --inside ]]; then
    [[ ${1:-} =~ ^(deb|clone)$ ]] || fail "usage: check-package.sh deb [PACKAGE] | clone"
    install_packages build check-package
    work=$(mktemp -d /var/tmp/paralens-package-XXXXXX)
    trap 'as_root rm -rf --one-file-system "$work"' EXIT
    if [[ $1 == clone ]]; then
        git clone --quiet --bare --no-hardlinks "$root" "$work/paralens.git"
        # Compiled objects are lent, to save time. Every header and library must still be there.
        cp -r "$(ccache --get-config cache_dir)" "$work/ccache" || mkdir "$work/ccache"
    elif (($# > 1)); then
        cp "$2" "$work/paralens_given.deb"
    else
        "$root/packaging/deb.sh" "$work"
    fi
    as_root unshare --mount --pid --fork --kill-child --mount-proc \
        "$root/packaging/check-package.sh" --inside "$1" "$work" "$HOME" "${PARALENS_WERROR:-OFF}"
    exit
fi

kind=$2 work=$3 home=$4 werror=$5
system=$work/system

inside() { env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$(command -v chroot)" "$system" "$@"; }
as_user() {
    inside runuser -u guest -- env -C "$home" PATH=/usr/bin LANG=C.UTF-8 "DISPLAY=$DISPLAY" "PARALENS_WERROR=$werror" "$@"
}

make_system() {
    say "making a minimal Debian 12"
    debootstrap --variant=minbase --include=ca-certificates bookworm "$system" >/dev/null
    # A network that needs certificates of its own needs them there too.
    cp -r /usr/local/share/ca-certificates "$system/usr/local/share/"
    mount -t proc proc "$system/proc"
    mount --rbind /dev "$system/dev"
    inside update-ca-certificates >/dev/null
    inside apt-get update >/dev/null
    # The same home as outside, since the compiler's cache knows LibTorch by its path.
    mkdir -p "$system$home/.cache"
    inside useradd --home-dir "$home" guest
    inside chown -R guest: "$home"
}

# The X server runs outside, so that its libraries cannot stand in for any that were forgotten.
start_display() {
    mount -t tmpfs -o mode=1777 tmpfs /tmp
    mkdir -m 1777 /tmp/.X11-unix "$system/tmp/.X11-unix"
    mount --bind /tmp/.X11-unix "$system/tmp/.X11-unix"
    local number
    read -r number < <(Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp 2>/dev/null)
    export DISPLAY=:$number
}

# opens_the_sample COMMAND...
opens_the_sample() {
    as_user "$@" &
    local program=$! window
    until window=$(xdotool search --onlyvisible --name 'sample.*ParaLens'); do
        kill -0 "$program" || fail "$1 ended without showing the sample"
        sleep 1
    done
    sleep 10
    xdotool windowfocus --sync "$window" key ctrl+q
    wait "$program" || fail "the window did not end well"
    say "$1 shows the sample"
}

check_deb() {
    cp "$work"/paralens_*.deb "$system/tmp/paralens.deb"
    inside apt-get install -y --no-install-recommends /tmp/paralens.deb >/dev/null
    [[ ! -e $system/usr/bin/cc && ! -e $system/usr/bin/python3 ]] || fail "the package brings a compiler or Python"
    opens_the_sample paralens
    local sample=.local/share/paralens/sample share=$system/usr/share
    as_user paralens evaluate "$sample"
    as_user paralens probe "$sample/videos/beak.mp4" "a bird looks into the camera"
    as_user paralens demo "$sample" --bundle talk.pldemo --report talk.html
    # shellcheck disable=SC2016
    [[ $(as_user bash -c 'source /usr/share/bash-completion/completions/paralens
        COMP_WORDS=(paralens evaluate --mani) COMP_CWORD=2; _paralens paralens; echo "${COMPREPLY[*]}"') == --manifest ]] ||
        fail "an option is not completed"
    [[ $(man --warnings "$share/man/man1/paralens.1.gz" 2>"$work/warnings") == *--manifest* && ! -s $work/warnings ]] ||
        fail "the man page is faulty: $(cat "$work/warnings")"
    desktop-file-validate "$share"/applications/org.paralens.*.desktop
    appstreamcli validate --no-net "$share"/metainfo/org.paralens.*.xml
    inside dpkg --verify paralens
    inside apt-get purge -y paralens >/dev/null
    [[ ! -e $system/usr/lib/paralens && -e $system$home/$sample/project.sqlite ]] || fail "removal went wrong"
}

check_clone() {
    inside apt-get install -y --no-install-recommends git sudo >/dev/null
    echo 'guest ALL=(ALL) NOPASSWD: ALL' >"$system/etc/sudoers.d/guest"
    mv "$work/paralens.git" "$system$home/"
    mv "$work/ccache" "$system$home/.cache/"
    inside chown -R guest: "$home"
    local checkout="$home/My work/para lens"
    as_user git clone --quiet "file://$home/paralens.git" "$checkout"
    opens_the_sample "$checkout/packaging/run.sh"
    as_user env -u DISPLAY "$checkout/packaging/test.sh"
}

make_system
start_display
"check_$kind"
say "all is well"
