#!/usr/bin/env bash
# check-cluster.sh [ARCHIVE]: runs the archive as an ordinary user, on a real one-node Slurm and through a real sshd,
# and in a root that holds only a shell. ARCHIVE must hold the models; with none, one is made for the processor.
# The daemons and the user exist only in namespaces of this script's own, whose one network is loopback.
set -euo pipefail
# shellcheck source=packaging/lib.sh
source "$(dirname "$0")/lib.sh"
PATH=$PATH:/usr/sbin

if [[ ${1:-} != --inside ]]; then
    # They are not installed from here, since Debian would start them as services.
    for program in busybox ip munged sbatch slurmctld slurmd ssh sshd; do
        command -v "$program" >/dev/null ||
            fail "$program is missing. The check needs busybox-static iproute2 munge openssh-server slurm-client slurmctld slurmd"
    done
    install_packages build
    build_targets paralens
    work=$(mktemp -d /var/tmp/paralens-cluster-XXXXXX)
    trap 'as_root rm -rf "$work"' EXIT
    archive=${1:-$work/paralens.tar}
    (($#)) || "$root/packaging/archive.sh" --cpu --models "$archive"
    as_root unshare --mount --net --uts --pid --fork --kill-child --mount-proc \
        "$root/packaging/check-cluster.sh" --inside "$work" "$(realpath "$archive")" "$build/bin/paralens"
    exit
fi

work=$2 archive=$3 program=$4
# shellcheck source=packaging/cluster/daemons.sh
source "$root/packaging/cluster/daemons.sh"
start_cluster "$work"
laptop=$work/laptop
mkdir -m 700 "$laptop" && cd "$laptop"
export HOME=$laptop PARALENS_MODELS=$server_home/paralens/models OMP_NUM_THREADS=1
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME

# shellcheck disable=SC2029 # the words are quoted here, for the shell there
on_server() { ssh server "${*@Q}"; }
# field EXPRESSION: of the JSON on standard input, which is called j
field() { /usr/bin/python3 -c "import json, sys; j = json.load(sys.stdin); print($1)"; }
expect() {
    [[ $2 == "$3" ]] || fail "$1: $2, but $3 was expected"
    say "$1: $2"
}
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

make_dataset() {
    local colours=(red green blue yellow white black orange purple pink) index split
    mkdir videos
    echo video,start,end,split,text >queries.csv
    for index in "${!colours[@]}"; do
        ffmpeg -loglevel error -f lavfi -i "color=${colours[index]}:s=96x64:r=5:d=3" -f lavfi -i testsrc=s=96x64:r=5:d=5 \
            -filter_complex concat -pix_fmt yuv420p "videos/clip $index.mp4"
        split=$( ((index < 6)) && echo train || echo test)
        printf 'clip %s,%s,%s,%s\n' "$index" 0,3 "$split" "a ${colours[index]} wall fills the screen" \
            "$index" 3,8 "$split" "a counter shows a number" >>queries.csv
    done
    for project in whole sharded; do
        "$program" import "$project" --videos videos --queries queries.csv >/dev/null
    done
}

# run_on_cluster JOB CONDITION STOP: submits three shards, and stops the second once CONDITION holds
run_on_cluster() {
    local job=$1 condition=$2 stop=$3 number
    local submit=(on_server paralens/bin/paralens submit "$job" --shards 3 --partition short --time 10 --json -- --nice=5)
    tar -c "$job" | on_server tar -x
    number=$("${submit[@]}" | field 'j["slurm_job"]')
    wait_until "$condition" "$job"
    "$stop" "${number}_2"
    wait_until queue_is_empty
    on_server tar -c "$job/results" | tar -x
    expect "parts are missing after $stop" "$("$program" merge sharded "$job" --json | field 'j["results"]["missing"] > 0')" True
    expect "shards submitted again" "$("${submit[@]}" | field 'j["submitted"]')" "[2]"
    wait_until queue_is_empty
    on_server tar -c "$job/results" | tar -x
    expect "parts missing" "$("$program" merge sharded "$job" --json | field 'j["results"]["missing"]')" 0
    local before
    before=$(find sharded -type f -exec sha256sum {} + | sort)
    "$program" merge sharded "$job" >/dev/null
    [[ $(find sharded -type f -exec sha256sum {} + | sort) == "$before" ]] || fail "a second merge changed the project"
    say "a second merge changed no byte"
}
has_second_part() { [[ -e $server_home/$1/results/part-00002.plresult ]]; }
second_shard_trains() { grep -qs '^Training' "$server_home/$1"/logs/shard-2-*.log; }
has_state() { [[ $(squeue --noheader --array --jobs="$1" --format=%T) == "$2" ]]; }

# Slurm's own signals give a shard time to stop. The only processes in sight are this script's.
kill_outright() { kill -KILL "$(grep -lsxz '2[/]3' /proc/[0-9]*/cmdline | cut -d/ -f3)"; }

preempt_then_cancel() {
    scontrol requeue "$1"
    wait_until has_state "$1" PENDING
    expect "shards submitted while it waits" \
        "$(on_server paralens/bin/paralens submit grid --shards 3 --json | field 'j["submitted"]')" "[]"
    on_server scancel "$1"
}

check_jobs() {
    local grid=(--model mmn-small --recipe 'augment,full' --seeds 2 --set 'width=16,layers=1,clips=8,tuned-layers=1,epochs=20')
    "$program" pack-job sharded "index 100%j's" --index --map videos "$server_home/data/videos" >&2
    run_on_cluster "index 100%j's" has_second_part kill_outright
    expect "videos left to index" "$("$program" index sharded --json | field 'j["newly_indexed"]')" 0
    "$program" pack-job sharded grid --rewrite "${grid[@]}" >&2
    run_on_cluster grid second_shard_trains preempt_then_cancel

    # The plain commands form other batches than a job's parts do, which changes the rounding of frames but in int8.
    if [[ $("$program" models --json | field 'j["precision"]') == int8 ]]; then
        "$program" index whole
        "$program" rewrite --project whole
        "$program" train whole "${grid[@]}"
    else
        "$program" pack-job whole unsharded --index --rewrite "${grid[@]}"
        "$program" run unsharded
        "$program" merge whole unsharded
    fi >/dev/null
    for project in whole sharded; do
        "$program" evaluate "$project" --model mmn-small --recipe all >"$project.txt"
    done
    diff whole.txt sharded.txt >&2 || fail "the tables differ"
    say "the merged project gives the unsharded table, of $(wc -l <whole.txt) lines"
    diff -r --exclude=unfinished whole/checkpoints sharded/checkpoints >&2 || fail "the weights differ"
    say "and the same weights, to the last bit"
}

check_worker() {
    on_server tee worker.py >/dev/null <<'PYTHON'
import json, os, sys, time
print(json.dumps({"paralens": 1, "name": os.environ["USER"], "revision": "1", "abilities": ["ground"]}), flush=True)
time.sleep(int(sys.argv[1]))
for request in map(json.loads, sys.stdin):
    open(request["video"]["file"], "rb").close()
    print(json.dumps({"id": request["id"], "spans": [[[0, 3, 1]] for _ in request["texts"]]}), flush=True)
PYTHON
    expect "the worker runs as" "$("$program" attach far --json --ssh server --map videos "$server_home/data/videos" \
        -- /usr/bin/python3 worker.py 0 | field 'j["model"]')" "$server_user"
    expect "its R1@0.5" "$("$program" evaluate sharded --model far --json | field 'j["metrics"]["original"]["R1@0.5"]')" 50.0
    "$program" attach hung --ssh server -- /usr/bin/python3 worker.py 3600 >/dev/null
    wait_until server_is_idle
    say "a worker that hangs ends with its connection"
}
server_is_idle() { ! grep -qs 'worker[.]py' /proc/[0-9]*/cmdline; }

check_bare_root() {
    local bare=$work/bare
    mkdir -p "$bare"/{bin,dev,proc,tmp,home} && chmod 1777 "$bare/tmp"
    cp "$(command -v busybox)" "$bare/bin/sh"
    mount --bind "$server_home" "$bare/home" && mount --rbind /dev "$bare/dev" && mount -t proc proc "$bare/proc"
    # shellcheck disable=SC2016
    env -i HOME=/home OMP_NUM_THREADS=1 "$(command -v chroot)" --userspec="$server_uid:$server_uid" "$bare" /bin/sh -ec '
        cd; p=paralens/bin/paralens
        $p doctor >&2
        echo "video,start,end,text" >one.csv; echo "clip 0,0,3,a man opens a café door" >>one.csv
        $p import bare --videos "data/videos/clip 0.mp4" --queries one.csv
        $p rewrite --project bare
        $p evaluate bare --out table' >/dev/null
    compgen -G "$server_home/table/*.pdf" >/dev/null || fail "no figure was drawn"
    say "in a root with only a shell, the archive imports, indexes, rewrites and draws"
}

on_server tar -x <"$archive"
make_dataset
on_server mkdir data
tar -c videos | on_server tar -x -C data
check_bare_root
check_jobs
check_worker
say "all is well"
