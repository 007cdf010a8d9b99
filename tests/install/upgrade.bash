#!/usr/bin/env bash
# The last release's package, in use, upgraded in place as the manual says: in the same checkout.
# shellcheck disable=SC2016,SC2154 # inner shells expand these; roots.bash and package.bash share variables

SETTINGS=/etc/botifarra/botifarra.env

# build_at REVISION NAME
build_at() {
    as_anna "cd botifarra && git checkout --quiet $1 && make deb"
    cp "$work"/builder/home/anna/botifarra/build/botifarra_*.deb "$work/$2"
}

players() {
    nsenter --net --target "$init" \
        node tests/install/players.mjs "$1" http://127.0.0.1:8080 "$work/players.json"
}

version_in() { dpkg-deb --field "$work/$1" Version; }

use_release() {
    on_server "apt-get install -y -qq --no-install-recommends ./earlier.deb curl
        printf 'BOTIFARRA_%s\n' PACE_MS=0 SUPPORT_EMAIL=ajuda@club.example >>$SETTINGS
        cp $SETTINGS settings
        systemctl restart botifarra"
    players before
}

# expect_running PACKAGE: that version answers, with the settings that were made.
expect_running() {
    on_server 'curl -fsS 127.0.0.1:8080/openapi.json >openapi.json'
    expect "^$(version_in "$1")$" node -p "require('$work/server/root/openapi.json').info.version"
    expect ajuda@club.example on_server 'curl -fsS 127.0.0.1:8080/v1/policy'
    on_server "cmp settings $SETTINGS"
}

# With no input, a question from dpkg would fail it.
upgrade_package() {
    on_server 'apt-get install -y -qq ./botifarra.deb' </dev/null
    expect_running botifarra.deb
}

go_on_playing() {
    players after >"$work/server/root/game.json"
    on_server 'botifarra verify game.json'
    on_server 'journalctl -u botifarra >log; grep -q \"level\": log; ! grep \"level\":\"error\" log'
}

go_back() {
    on_server 'backup=$(ls /var/backups/botifarra/before-upgrade-from-*.backup)
        apt-get install -y -qq --allow-downgrades ./earlier.deb
        botifarractl restore "$backup" --replace' </dev/null
    expect_running earlier.deb
    players after
}

prove_upgrade() {
    local release commit
    read -r release commit <tests/compatibility/last-release
    new_builder
    step "make deb at $release" build_at "$commit" earlier.deb
    step "make deb at the last commit, in the same checkout" \
        build_at "$(git rev-parse HEAD)" botifarra.deb
    new_server earlier.deb botifarra.deb
    step "Install $release, change settings, finish a game and begin another" use_release
    step "Upgrade: no question is asked, and the settings stay" upgrade_package
    step "The logins and the history are whole, and the game goes on" go_on_playing
    step "Go back to $release, and to its backup" go_back
    stop_server
}
