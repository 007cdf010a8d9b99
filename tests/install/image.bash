#!/usr/bin/env bash
# The image: the Dockerfile's own instructions, carried out in Debian roots with no Docker engine.
# shellcheck disable=SC2154 # roots.bash sets $work

declare -A SUITE_OF=([debian:13-slim]=trixie)

# One on a line.
instructions() {
    sed -e '/^#/d; /^$/d' docker/Dockerfile | sed -e ':more' -e '/\\$/{N; s/\\\n */ /; b more' -e '}'
}

# .dockerignore leaves everything out, and then lets paths in.
unpack_context() {
    mkdir -p "$work/context"
    sed -n 's/^!//p' .dockerignore | xargs git archive HEAD | tar -x -C "$work/context"
}

copy_in() {
    local from=$work/context target
    if [[ $1 = --from=* ]]; then from=$work/stage-${1#*=} && shift; fi
    target=$work/$stage$(realpath -ms "$([[ $2 = /* ]] || echo "$folder/")$2")
    mkdir -p "$(dirname "$target")"
    cp -aT "$from/$1" "$target"
}

in_stage() { enter "$stage" "$user" "${variables[@]}" env -C "$folder" "$@"; }

json_words() { node -p 'JSON.parse(process.argv[1]).join(" ")' "$1"; }

build_image() {
    local instruction rest words
    unpack_context
    while read -r -u 4 instruction rest; do
        read -ra words <<<"$rest"
        case $instruction in
        FROM)
            stage=stage-${words[2]:-last} folder=/ user=root variables=(HOME=/root)
            new_root "$stage" "${SUITE_OF[${words[0]}]}"
            ;;
        WORKDIR) folder=$rest && mkdir -p "$work/$stage$folder" ;;
        COPY) copy_in "${words[@]}" ;;
        RUN) step "RUN ${rest:0:64}" in_stage sh -c "$rest" ;;
        USER) user=$rest ;;
        ENV) variables+=("$rest") ;;
        HEALTHCHECK) health_check=${rest#*CMD } ;;
        ENTRYPOINT) entrypoint=$(json_words "$rest") ;;
        CMD) command=$(json_words "$rest") ;;
        EXPOSE) ;;
        *) fail "the Dockerfile's $instruction is not known here" ;;
        esac
    done 4< <(instructions)
}

# In the builder's root, which has done its work.
start_database() {
    local port
    port=$(free_port)
    enter stage-build root /source/.scripts/setup run
    enter stage-build root sh -ec "pg_conftool set port $port
        service postgresql start
        runuser -u postgres -- psql -c \"CREATE USER botifarra PASSWORD '$password'\" \
            -c 'CREATE DATABASE botifarra OWNER botifarra'
        service postgresql stop"
    become stage-build root sh -c 'service postgresql start && sleep infinity' &
    started+=($!)
    await enter stage-build root pg_isready --host 127.0.0.1 --port "$port"
    variables+=("BOTIFARRA_DATABASE_URL=postgresql://botifarra:$password@127.0.0.1:$port/botifarra")
}

play_in_image() {
    local port
    port=$(free_port)
    variables+=("BOTIFARRA_LISTEN=127.0.0.1:$port" BOTIFARRA_PACE_MS=0)
    expect '^[1-9]' in_stage id -u
    refused 'onnect' in_stage sh -c "$health_check"
    become "$stage" "$user" "${variables[@]}" "$entrypoint" "$command" &
    server=$!
    started+=($!)
    await in_stage sh -c "$health_check"
    play "http://127.0.0.1:$port"
}

has_stopped() { ! in_stage sh -c "$health_check"; }

back_up_image() {
    in_stage /usr/local/share/botifarra/daily-backup /backups
    in_stage "$entrypoint" backup - >"$work/image.backup"
    kill -KILL "$server"
    await has_stopped
    await in_stage sh -c "$entrypoint restore /backups/daily-*.backup --replace"
    in_stage "$entrypoint" restore - --replace <"$work/image.backup"
}

prove_image() {
    password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
    build_image
    step "Start a PostgreSQL for it" start_database
    step "The image's user serves a game, and its health check follows" play_in_image
    step "It backs up, and restores" back_up_image
    stop_started
}
