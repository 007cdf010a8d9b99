#!/usr/bin/env bash
# Making Debian roots, running commands in them, and what every proof checks with.

SUITE=${SUITE:-bookworm}
ROOTS=${ROOTS:-/var/tmp/botifarra-roots}
started=()

fail() {
    echo "prove: $*" >&2
    exit 1
}

# step TITLE COMMAND...: says how long it took. Its output is shown only if the run fails.
step() {
    local began=$SECONDS
    printf '%-72s' "$1"
    shift
    "$@" >"$work/step.log" 2>&1
    rm "$work/step.log"
    printf '%4d s\n' $((SECONDS - began))
}

# expect PATTERN COMMAND...: it succeeds, and says something that matches.
expect() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2} failed: $output"
    grep -qE -- "$1" <<<"$output" || fail "${*:2} did not say $1: $output"
}

# refused PATTERN COMMAND...: the same, but it fails.
refused() {
    local output
    if output=$("${@:2}" 2>&1); then fail "${*:2} succeeded: $output"; fi
    grep -qE -- "$1" <<<"$output" || fail "${*:2} did not say $1: $output"
}

await() {
    for _ in $(seq 600); do
        if "$@"; then return; fi
        sleep 0.2
    done
    fail "gave up waiting for $*"
}

# stop_started: ends what a proof left running in the background, with all in its namespaces.
stop_started() {
    for pid in "${started[@]}"; do
        kill "-${stop_signal:-KILL}" "$pid" 2>/dev/null || true
        wait "$pid" 2>/dev/null || true
    done
    started=()
}

open_work_folder() {
    exec 3>&2
    work=${WORK:-$(mktemp -d /var/tmp/botifarra-prove.XXXXXX)}
    mkdir -p "$work"
    trap close_work_folder EXIT
    trap 'exit 1' INT TERM HUP
}

close_work_folder() {
    [ ! -e "$work/step.log" ] || { echo && tail -n 40 "$work/step.log"; } >&3
    stop_started
    [ -n "${WORK:-}" ] || rm -rf --one-file-system "$work"
}

bootstrap() {
    # shellcheck disable=SC2016 # apt's own variable
    local mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [ -n "$mirror" ] || fail "apt knows no Debian mirror here: set MIRROR"
    mkdir -p "$ROOTS"
    rm -rf --one-file-system "$ROOTS/$1.new"
    unshare --mount debootstrap --variant=minbase "$1" "$ROOTS/$1.new" "$mirror"
    mv "$ROOTS/$1.new" "$ROOTS/$1"
}

# new_root NAME SUITE: a copy of the minimal root, in which packages start no services.
new_root() {
    local root=$work/$1
    [ -d "$ROOTS/$2" ] || step "Bootstrap Debian $2" bootstrap "$2"
    rm -rf --one-file-system "$root"
    cp -a "$ROOTS/$2" "$root"
    cp -L /etc/resolv.conf "$root/etc"
    printf '127.0.0.1 localhost %s\n' "$(uname -n)" >"$root/etc/hosts"
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    # npm must trust what this machine trusts, in case it is behind a proxy.
    cp -L /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
}

# become NAME USER [VARIABLE=VALUE]... COMMAND...: replaces this shell with the command, in that
# root. No mount and no process outlives it.
become() {
    # shellcheck disable=SC2016 # for the inner shell
    exec unshare --mount --pid --kill-child sh -ec '
        root=$1 user=$2 && shift 2
        mount --bind "$root" "$root"
        mount -t proc proc "$root/proc"
        mount -t sysfs -o ro sysfs "$root/sys"
        mount -t tmpfs tmpfs "$root/dev/shm"
        mount -t devpts devpts "$root/dev/pts"
        chroot --userspec "$user" "$root" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin \
            LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
            NODE_EXTRA_CA_CERTS=/etc/host-certificates.crt "$@"' - "$work/$1" "${@:2}"
}

enter() { (become "$@"); }

free_port() {
    node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
        console.log(String(s.address().port)); s.close(); })'
}

# play URL [WRAPPER]...: a whole game, over REST and the WebSocket, with this machine's Node.
play() {
    expect '^Game over' timeout 300 "${@:2}" node docs/example/play.mjs "$1" </dev/null
}
