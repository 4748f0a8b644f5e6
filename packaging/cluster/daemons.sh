# A one-node Slurm, an sshd and an ordinary user, for check-cluster.sh. They need root in new mount, network, UTS and
# PID namespaces, and end with those.
# shellcheck shell=bash

server_user=guest
server_uid=64999

# wait_until COMMAND...
wait_until() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.2
    done
}

# replace_file FILE: for this namespace alone, with standard input
replace_file() {
    cat >"$daemons/${1##*/}"
    mount --bind "$daemons/${1##*/}" "$1"
}

start_sshd() {
    ssh-keygen -q -t ed25519 -N '' -f "$daemons/host_key"
    ssh-keygen -q -t ed25519 -N '' -f "$daemons/user_key"
    echo "localhost $(cat "$daemons/host_key.pub")" >"$daemons/known_hosts"
    replace_file /etc/ssh/ssh_config <<CONFIG
Host server
    HostName localhost
    User $server_user
    IdentityFile $daemons/user_key
    IdentitiesOnly yes
    UserKnownHostsFile $daemons/known_hosts
CONFIG
    mkdir /run/sshd
    "$(command -v sshd)" -f /dev/null -E "$daemons/sshd.log" -h "$daemons/host_key" -o ListenAddress=127.0.0.1 \
        -o PasswordAuthentication=no -o "AuthorizedKeysFile=$daemons/user_key.pub" -o StrictModes=no \
        -o "SetEnv=SLURM_CONF=$SLURM_CONF TMPDIR=$daemons/tmp"
    wait_until ssh -o BatchMode=yes server true
}

start_slurm() {
    mkdir /run/munge "$daemons"/{state,spool}
    (umask 077 && head -c 128 /dev/urandom >"$daemons/munge.key")
    munged --force --key-file="$daemons/munge.key" --log-file="$daemons/munge.log" --seed-file="$daemons/munge.seed"
    cat >"$SLURM_CONF" <<CONFIG
ClusterName=check
SlurmctldHost=localhost
SlurmUser=root
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0
StateSaveLocation=$daemons/state
SlurmdSpoolDir=$daemons/spool
SlurmctldLogFile=$daemons/slurmctld.log
SlurmdLogFile=$daemons/slurmd.log
MailProg=/bin/true
NodeName=localhost CPUs=3
PartitionName=short Nodes=localhost
CONFIG
    slurmctld
    slurmd
    wait_until node_is_idle
}
node_is_idle() { [[ $(sinfo --noheader --format=%t) == idle ]]; }

# start_cluster FOLDER: afterwards "ssh server" logs in as the user, whose home is server_home
start_cluster() {
    daemons=$1/daemons server_home=$1/home
    export SLURM_CONF=$daemons/slurm.conf
    umask 022
    chmod 755 "$1"
    mkdir "$daemons"
    install -d -o "$server_uid" -g "$server_uid" "$server_home"
    hostname localhost
    ip link set lo up
    # With 127.0.0.1 alone, the resolver takes the machine to have no IPv4.
    ip address add 127.0.0.2/8 dev lo
    mount -t tmpfs -o mode=755 tmpfs /run
    # What killed shards leave behind goes with the rest.
    install -d -m 1777 "$daemons/tmp"
    { echo "$server_user:*:$server_uid:$server_uid::$server_home:/bin/bash" && cat /etc/passwd; } | replace_file /etc/passwd
    { echo "$server_user:x:$server_uid:" && cat /etc/group; } | replace_file /etc/group
    start_slurm
    start_sshd
}
