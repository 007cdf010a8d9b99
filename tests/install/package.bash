#!/usr/bin/env bash
# The package: in a fresh root that boots systemd, with no network but its own loopback.
# shellcheck disable=SC2016,SC2034,SC2154 # inner shells expand these; roots.bash shares variables

on_server() {
    nsenter --all --target "$init" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive sh -ec "cd /root; $1"
}

fetch_packages() {
    for package; do
        cp "$work/$package" "$work/server/root"
        enter server root apt-get install -y -qq --download-only --no-install-recommends \
            "/root/$package" caddy curl nginx
    done
}

has_booted() {
    init=$(pgrep --parent "${started[0]}" --exact systemd) &&
        [[ $(on_server 'systemctl is-system-running' || true) =~ ^(running|degraded)$ ]]
}

boot() {
    local unmanaged=()
    [ -d /run/systemd/system ] || unmanaged=(--keep-unit)
    rm -f "$work/server/usr/sbin/policy-rc.d"
    stop_signal=TERM
    unshare --mount systemd-nspawn --quiet --boot --private-network --register=no \
        "${unmanaged[@]}" --console=read-only --directory "$work/server" </dev/null &
    started+=($!)
    await has_booted
}

api() { on_server "curl -fsS --cacert /root/ca.crt https://localhost$1"; }

log_in() {
    api "/v1/auth/login --json '{\"username\": \"$1\", \"password\": \"manilla de copes\"}'"
}

add_admin() { on_server "echo 'manilla de copes' | botifarractl admin create $1"; }

# For localhost, Caddy issues the certificate itself.
set_up_caddy() {
    local authority=/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt
    on_server 'sed s/club.example/localhost/ /usr/share/botifarra/Caddyfile >/etc/caddy/Caddyfile
        systemctl reload caddy'
    await on_server "cp $authority ca.crt"
    await api /readyz
    add_admin Núria
    expect '"role":"admin"' log_in Núria
}

play_over_tls() {
    on_server 'printf " BOTIFARRA_PACE_MS = \"0\" \r\n" >>/etc/botifarra/botifarra.env
        echo "BOTIFARRA_MAIL_FROM=El Club <club@club.example>" >>/etc/botifarra/botifarra.env
        systemctl restart botifarra'
    play https://localhost nsenter --net --target "$init" \
        env "NODE_EXTRA_CA_CERTS=$work/server/root/ca.crt"
}

check_units() {
    expect '^600 root$' on_server 'stat -c "%a %U" /etc/botifarra/botifarra.env'
    expect '^$' on_server 'systemd-analyze verify --man=no botifarra.service botifarra-backup.timer'
    on_server 'systemd-analyze security --threshold=20 botifarra.service botifarra-backup.service'
    expect '^Seccomp:\s+2' on_server \
        'cat /proc/$(systemctl show --value -p MainPID botifarra)/status'
    refused 'Read-only' on_server \
        'nsenter --mount --target $(systemctl show --value -p MainPID botifarra) touch /var/x'
    on_server 'systemctl stop botifarra; tail -n 1 /var/lib/botifarra/postgres.log | grep "is shut down"'

    on_server 'echo BOTIFARRA_MINIMUM_AGE=old >>/etc/botifarra/botifarra.env'
    refused 'failed' on_server 'systemctl start botifarra'
    await on_server 'journalctl -u botifarra | grep "MINIMUM_AGE.*must be"'
    on_server 'sed -i /MINIMUM_AGE/d /etc/botifarra/botifarra.env; systemctl start botifarra'

    on_server 'echo export BOTIFARRA_MINIMUM_AGE=16 >>/etc/botifarra/botifarra.env'
    refused 'failed' on_server 'systemctl restart botifarra'
    await on_server 'journalctl -u botifarra | grep "botifarra.env, line .*take out .export"'
    on_server 'systemctl stop botifarra; sed -i /MINIMUM_AGE/d /etc/botifarra/botifarra.env
        systemctl start botifarra'

    on_server 'systemctl kill --signal KILL botifarra'
    await on_server '[ "$(systemctl show --value -p NRestarts botifarra)" = 1 ]'
    await log_in Núria
}

check_backups() {
    expect botifarra-backup.timer on_server 'systemctl list-timers'
    on_server 'systemctl stop botifarra; systemctl start botifarra-backup
        rm /var/backups/botifarra/daily-*
        systemctl start botifarra; systemctl start botifarra-backup
        botifarractl backup "my club.backup"
        botifarractl restore "my club.backup" --check'
    add_admin Pau
    refused replace on_server 'botifarractl restore "my club.backup"'
    log_in Pau
    on_server 'botifarractl restore /var/backups/botifarra/daily-*.backup --replace'
    log_in Núria
    refused 401 log_in Pau
    on_server 'grep -q Pau /var/backups/botifarra/before-restore-*.backup'
    refused 'there already' on_server 'botifarractl backup "my club.backup"'
    refused 'backup' on_server 'botifarractl restore /etc/passwd --replace'
    on_server 'botifarractl backup - >piped; cat piped | botifarractl restore - --replace
        botifarractl admin rotate-key'
}

check_upgrade() {
    local before
    before=$(on_server 'systemctl show --value -p MainPID botifarra')
    on_server 'dpkg -i botifarra.deb
        botifarractl restore /var/backups/botifarra/before-upgrade-from-*.backup --check
        grep PACE_MS /etc/botifarra/botifarra.env'
    [ "$(on_server 'systemctl show --value -p MainPID botifarra')" != "$before" ]
    log_in Núria
}

check_reboot() {
    stop_started
    boot
    await log_in Núria
}

check_purge() {
    expect '/var/lib/botifarra was kept' on_server 'apt-get purge -y -qq botifarra'
    refused '^$' on_server 'ls /etc/botifarra 2>&- || pgrep --uid botifarra'
    on_server 'apt-get install -y -qq ./botifarra.deb'
    log_in Núria
}

check_lost_disk() {
    refused 'failed' on_server 'systemctl stop botifarra; rm -r /var/lib/botifarra/postgres
        systemctl start botifarra'
    on_server 'botifarractl restore "my club.backup" --replace'
    await log_in Núria
    on_server 'systemctl stop botifarra; rm -r /var/lib/botifarra; systemctl start botifarra
        botifarractl restore "my club.backup"'
    log_in Núria
}

# With a certificate of our own where certbot would leave one.
switch_to_nginx() {
    on_server 'systemctl disable --now caddy
        apt-get install -y -qq --no-install-recommends nginx
        live=/etc/letsencrypt/live/localhost && mkdir -p $live
        openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost \
            -addext subjectAltName=DNS:localhost -keyout $live/privkey.pem -out $live/fullchain.pem
        cp $live/fullchain.pem ca.crt
        sed s/club.example/localhost/ /usr/share/botifarra/nginx.conf >/etc/nginx/conf.d/botifarra.conf
        sed -i -f /usr/share/botifarra/nginx-limits.sed /etc/nginx/nginx.conf
        systemctl reload nginx'
    await api /readyz
    # The workers from before the reload answer for a moment longer.
    await on_server 'curl -s -o /dev/null -w "%{http_code} %{redirect_url}" http://localhost/docs |
        grep -x "308 https://localhost/docs"'
    play_over_tls
}

# new_server PACKAGE...: a booted root that can install each.
new_server() {
    new_root server "$SUITE"
    step "A fresh root: install systemd" enter server root sh -ec 'apt-get update -qq
        apt-get install -y -qq --no-install-recommends systemd systemd-sysv dbus procps'
    step "Download the package's dependencies, and Caddy" fetch_packages "$@"
    step "Boot it" boot
}

stop_server() {
    stop_started
    unset stop_signal
}

prove_package() {
    [ -e "$work/botifarra.deb" ] || build_package
    new_server botifarra.deb
    step "Install the package, and Caddy" \
        on_server 'apt-get install -y -qq --no-install-recommends ./botifarra.deb caddy curl'
    step "Configure Caddy, make an administrator, and log in over HTTPS" set_up_caddy
    step "Change a setting, and play a game over HTTPS" play_over_tls
    step "The units: their sandbox, a stop, a bad setting and a crash" check_units
    step "The daily backup, botifarractl backup, and restore" check_backups
    step "An upgrade backs up first, and keeps the settings" check_upgrade
    step "A reboot" check_reboot
    step "nginx in place of Caddy, and a game through it" switch_to_nginx
    step "A purge keeps the data, which a new install finds" check_purge
    step "A backup replaces a lost database" check_lost_disk
    stop_server
}
