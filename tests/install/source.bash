#!/usr/bin/env bash
# From source: an ordinary user clones the project, builds it, and installs it both ways.
# shellcheck disable=SC2016,SC2154 # the inner shells expand these; roots.bash sets $work

as_anna() { enter builder anna HOME=/home/anna sh -ec "cd; $1"; }

add_anna() {
    enter builder root sh -ec 'apt-get update -qq
        apt-get install -y -qq --no-install-recommends sudo git make ca-certificates
        useradd --create-home anna
        echo "anna ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/anna'
    git clone --quiet --bare --no-hardlinks . "$work/builder/srv/botifarra.git"
    enter builder root chown -R anna /srv/botifarra.git
    as_anna 'git clone file:///srv/botifarra.git'
}

new_builder() {
    new_root builder "$SUITE"
    step "Debian $SUITE: install git and make, and clone" add_anna
}

build_package() {
    new_builder
    step "make deb as an ordinary user" as_anna 'cd botifarra && make deb'
    cp "$work"/builder/home/anna/botifarra/build/botifarra_*.deb "$work/botifarra.deb"
}

install_with_sudo() {
    as_anna 'cd botifarra
        files() { find "$1" ! -type d -printf "%p %u %T@\n" | sort; }
        checkout=$(files .) system=$(files /usr/local)
        sudo make install
        /usr/local/bin/botifarra --version
        sudo make uninstall
        [ "$(files .)" = "$checkout" ]
        [ "$(files /usr/local)" = "$system" ]
        touch api/cli/main.c'
    refused "Run 'make' first" as_anna 'cd botifarra && sudo make install'
}

install_at_home() {
    as_anna 'cd botifarra
        .scripts/setup run
        make install PREFIX=~/.local
        sed -n "/^\`\`\`c$/,/^\`\`\`$/{/^\`/!p}" docs/offline.md >~/example.c
        cd && rm -rf botifarra'
}

link_library() {
    expect '^game_over' as_anna 'export PKG_CONFIG_PATH=~/.local/lib/pkgconfig
        cc example.c $(pkg-config --cflags --libs botifarra) -o example && ./example'
}

play_at_home() {
    local port
    port=$(free_port)
    become builder anna HOME=/home/anna /home/anna/.local/bin/botifarra serve \
        --listen "$port" --pace-ms 0 >"$work/serve.log" 2>&1 &
    started+=($!)
    await grep -q 'is ready' "$work/serve.log"
    play "http://127.0.0.1:$port"
    stop_started
}

prove_source() {
    build_package
    step "sudo make install and uninstall change nothing in the checkout" install_with_sudo
    step "make install PREFIX=~/.local, and delete the checkout" install_at_home
    step "A program linked through pkg-config plays a game" link_library
    step "The installed server plays a game" play_at_home
}
