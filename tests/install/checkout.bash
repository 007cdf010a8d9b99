#!/usr/bin/env bash
# The README's first screen, in a minimal root that has only make and git.
# shellcheck disable=SC2154 # roots.bash sets $work

add_checkout() {
    enter newcomer root sh -ec 'apt-get update -qq
        apt-get install -y -qq --no-install-recommends make git'
    git clone --quiet --no-hardlinks . "$work/newcomer/root/botifarra"
}

run_and_play() {
    local port
    port=$(free_port)
    become newcomer root HOME=/root "BOTIFARRA_LISTEN=$port" BOTIFARRA_PACE_MS=0 \
        make -C /root/botifarra run &
    started+=($!)
    until grep -q 'is ready' "$work/step.log"; do
        kill -0 "${started[0]}"
        sleep 1
    done
    play "http://127.0.0.1:$port"
    stop_started
}

prove_checkout() {
    new_root newcomer "$SUITE"
    step "Debian $SUITE: install make and git, and clone" add_checkout
    step "make run, and a game" run_and_play
    step "make test" enter newcomer root HOME=/root make -C /root/botifarra test
}
