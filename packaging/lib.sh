# Set-up shared by run.sh, test.sh and .ci/run. All of it speaks on stderr only.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/paralens
build=${PARALENS_BUILD_DIR:-$root/build}
torch_version=2.11.0
more_settings=()

say() { printf 'ParaLens: %s\n' "$*" >&2; }
fail() {
    say "$*"
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        fail "this step needs root, and sudo is not installed. As root, run: $*"
    fi
}

# install_packages LIST...: installs whatever is missing of packaging/packages/LIST.txt
install_packages() {
    local list wanted=() missing=()
    for list in "$@"; do
        mapfile -t -O "${#wanted[@]}" wanted <"$root/packaging/packages/$list.txt"
    done
    if ! command -v dpkg-query >/dev/null; then
        say "this is not Debian; going on in the hope that these are installed: ${wanted[*]}"
        return
    fi
    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}" | sort -u) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null | sed -n 's/^installed //p' | sort -u))
    if ((${#missing[@]})); then
        say "installing ${missing[*]}"
        as_root apt-get update >&2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
    fi
}

# PARALENS_CUDA=ON or OFF overrides the search for a GPU.
wants_cuda() {
    if [[ -n ${PARALENS_CUDA:-} ]]; then
        [[ $PARALENS_CUDA == ON ]]
    else
        [[ -e /dev/nvidiactl ]] || nvidia-smi -L >/dev/null 2>&1
    fi
}

# Sets torch_dir and cuda. LibTorch comes out of PyTorch's wheel; Python only unpacks it.
provide_libtorch() {
    cuda=OFF
    if [[ -n ${PARALENS_TORCH_DIR:-} ]]; then
        torch_dir=$PARALENS_TORCH_DIR
        if wants_cuda && [[ -e $torch_dir/lib/libtorch_cuda.so ]]; then cuda=ON; fi
        return
    fi
    local flavour=cpu wheels=(--no-deps "torch==$torch_version" 'nvidia-cuda-cupti==13.0.*' 'nvidia-cuda-runtime==13.0.*')
    if wants_cuda; then
        cuda=ON flavour=cuda wheels=("torch==$torch_version")
    fi
    local target=$cache/libtorch-$torch_version-$flavour
    torch_dir=$target/torch
    if [[ ! -d $target ]]; then
        say "fetching LibTorch $torch_version ($flavour)"
        rm -rf "$target.partial"
        mkdir -p "$target.partial/tmp"
        # Unpacking takes gigabytes, which /tmp may not have.
        TMPDIR=$target.partial/tmp /usr/bin/python3 -m pip install --no-compile --no-cache-dir \
            --root-user-action=ignore --target "$target.partial" "${wheels[@]}" >&2
        mv "$target.partial" "$target"
    fi
}

# Sets peers, a Python environment with PyTorch, transformers and PyAV.
provide_python_peers() {
    peers=$cache/python-examples
    /usr/bin/python3 -m venv "$peers"
    "$peers/bin/pip" install --quiet -r "$root/tests/python/requirements-long.txt" >&2
}

# build_targets TARGET...: configures when the settings have changed, and builds what is out of date
build_targets() {
    mkdir -p "$build" "$cache"
    exec 9>"$cache/setup.lock"
    flock 9
    provide_libtorch
    export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
    local settings=("-DPARALENS_TORCH_DIR=$torch_dir" "-DPARALENS_CUDA=$cuda"
        "-DCMAKE_COMPILE_WARNING_AS_ERROR=${PARALENS_WERROR:-OFF}"
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold "${more_settings[@]}")
    if [[ $(cat "$build/settings" 2>/dev/null) != "${settings[*]}" ]]; then
        say "configuring"
        cmake -S "$root" -B "$build" -G Ninja "${settings[@]}" >&2
        echo "${settings[*]}" >"$build/settings"
    fi
    # A compiler that reads LibTorch's headers takes up to 2 GB.
    local jobs
    jobs=$(awk -v cores="$(nproc)" '/^MemTotal/ { n = int($2 / 2000000); print (n < 1 ? 1 : n < cores ? n : cores) }' /proc/meminfo)
    ninja -C "$build" -j "$jobs" "$@" | sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
    exec 9>&-
}
