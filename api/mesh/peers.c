/* The other nodes: what each has been sent, what has come from it, and what has not. */
#include "api/mesh/peers.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"

enum {
    FULL_PACKET_BYTES = 32 * 1024,
    MAX_ARRIVING_BYTES = 16 * 1024 * 1024,
    /* A node that has gone is still sent pulses, from which it learns that it is stranded. */
    REMEMBER_MS = 60000,
    COMPLAIN_EVERY_MS = 60000,
};

struct peer {
    LIST_ENTRY(peer) link;
    struct id run;
    bool is_member;
    bool leased;      /* by its own last word */
    int64_t since;    /* when it was met, or went */
    int64_t heard_at; /* while it could hear us too */

    struct buffer outbox;
    uint32_t sent[CHANNEL_COUNT]; /* before those in the outbox */
    uint32_t queued[CHANNEL_COUNT];
    uint32_t heard[CHANNEL_COUNT];
    uint64_t last_number;
};

static struct peer *find(const struct mesh *mesh, const struct id *run)
{
    struct peer *peer;
    LIST_FOREACH (peer, &mesh->peers, link) {
        if (id_equal(&peer->run, run))
            break;
    }
    return peer;
}

static void log_peer(const char *event, const struct peer *peer)
{
    log_event(LOG_INFO, event, json_pack("{so}", "run", id_json(&peer->run)));
}

static void send_packet(struct mesh *mesh, struct peer *peer)
{
    struct packet packet = {
        .sender = mesh->options.node.run,
        .number = ++mesh->packets_made,
        .leased = mesh_has_lease(mesh),
        .linked = mesh_is_linked(mesh),
        .messages = (const uint8_t *)peer->outbox.data,
        .length = peer->outbox.length,
    };
    memcpy(packet.earlier, peer->sent, sizeof peer->sent);
    memcpy(peer->sent, peer->queued, sizeof peer->sent);
    size_t length;
    uint8_t *bytes = packet_seal(&packet, &mesh->key, &peer->run, &length);
    struct subject subject = packet_subject(&mesh->key, &peer->run);
    link_send(mesh->link, &subject, bytes, length);
    metric_add(METRIC_BUS_PACKETS, 1);
    free(bytes);
    buffer_clear(&peer->outbox);
}

/* Somebody says that it is a node. The next list from the database settles whether it is. */
static struct peer *meet(struct mesh *mesh, const struct id *run)
{
    struct peer *peer = find(mesh, run);
    if (!peer) {
        peer = must_alloc(sizeof *peer);
        peer->run = *run;
        LIST_INSERT_HEAD(&mesh->peers, peer, link);
    }
    if (!peer->is_member) {
        peer->is_member = true;
        peer->since = peer->heard_at = clock_steady();
        log_peer("node_met", peer);
        send_packet(mesh, peer);
        mesh_announce(mesh, run, PEER_MET);
        lease_hurry(mesh->lease);
    }
    return peer;
}

static void flush(uv_idle_t *handle)
{
    struct mesh *mesh = handle->data;
    struct peer *peer;
    LIST_FOREACH (peer, &mesh->peers, link) {
        if (peer->outbox.length > 0)
            send_packet(mesh, peer);
    }
    uv_idle_stop(handle);
}

void mesh_send(struct mesh *mesh, const struct id *run, enum channel channel, const void *body,
               size_t length)
{
    if (!mesh->link || mesh->stopped)
        return;
    struct peer *peer = meet(mesh, run);
    if (peer->outbox.length > 0 && peer->outbox.length + length > FULL_PACKET_BYTES)
        send_packet(mesh, peer);
    packet_add_message(&peer->outbox, (struct packet_message){(uint8_t)channel, body, length});
    peer->queued[channel]++;
    uv_idle_start(&mesh->flush, flush);
}

void mesh_broadcast(struct mesh *mesh, enum channel channel, const void *body, size_t length)
{
    struct peer *peer;
    LIST_FOREACH (peer, &mesh->peers, link) {
        if (peer->is_member) {
            mesh_send(mesh, &peer->run, channel, body, length);
        } else { /* as if it were lost, so that a node that comes back knows what it has missed */
            peer->queued[channel]++;
            peer->sent[channel]++;
        }
    }
}

int64_t mesh_silence(const struct mesh *mesh, const struct id *run)
{
    if (id_equal(run, &mesh->options.node.run))
        return mesh->options.node.clustered ? clock_steady() - mesh->echoed_at : 0;
    const struct peer *peer = find(mesh, run);
    return peer && peer->is_member ? clock_steady() - peer->heard_at : 0;
}

static void complain(struct mesh *mesh, const char *detail)
{
    metric_add(METRIC_BUS_UNREADABLE, 1);
    if (mesh->complained_at && clock_steady() - mesh->complained_at < COMPLAIN_EVERY_MS)
        return;
    mesh->complained_at = clock_steady();
    log_detail(LOG_WARNING, "bus_unreadable", detail);
}

static void note_losses(const struct mesh *mesh, struct peer *peer, const struct packet *packet)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const struct mesh_listener *listener = &mesh->listeners[channel];
        if (peer->heard[channel] == packet->earlier[channel])
            continue;
        peer->heard[channel] = packet->earlier[channel];
        metric_add(METRIC_BUS_GAPS, 1);
        listener->notice(listener->context, &peer->run, PEER_MISSED);
    }
}

static void note_health(struct mesh *mesh, struct peer *peer, const struct packet *packet)
{
    /* A node's last word as it stops is that it has no lease. */
    if (peer->leased && !packet->leased)
        lease_hurry(mesh->lease);
    peer->leased = packet->leased;
    mesh->accompanied_at = clock_steady();
    if (!packet->linked)
        return;
    bool was_silent = clock_steady() - peer->heard_at > SILENCE_MS;
    peer->heard_at = clock_steady();
    if (packet->leased)
        mesh->heard_lease_at = peer->heard_at;
    if (was_silent)
        mesh_announce(mesh, &peer->run, PEER_BACK);
}

static void hear_messages(struct mesh *mesh, struct peer *peer, const struct packet *packet)
{
    struct tape tape = {.in = packet->messages, .length = packet->length};
    for (struct packet_message message; packet_next_message(&tape, &message);) {
        if (message.channel >= CHANNEL_COUNT)
            continue;
        const struct mesh_listener *listener = &mesh->listeners[message.channel];
        peer->heard[message.channel]++;
        if (!listener->hear(listener->context, &peer->run, message.body, message.length))
            complain(mesh, "a node sent a message that this one cannot read");
    }
}

static void hear_packet(struct mesh *mesh, const struct packet *packet)
{
    if (id_equal(&packet->sender, &mesh->options.node.run)) {
        mesh_hear_echo(mesh);
        return;
    }
    struct peer *peer = find(mesh, &packet->sender);
    if ((peer && packet->number <= peer->last_number) ||
        !(packet->leased || (peer && peer->is_member)))
        return;
    peer = meet(mesh, &packet->sender);
    peer->last_number = packet->number;
    note_health(mesh, peer, packet);
    note_losses(mesh, peer, packet);
    hear_messages(mesh, peer, packet);
}

struct arrival {
    struct task task;
    struct mesh *mesh;
    bool is_sound;
    struct packet packet;
    size_t length;
    uint8_t bytes[];
};

static void take_in(void *context)
{
    struct arrival *arrival = context;
    struct mesh *mesh = arrival->mesh;
    if (!arrival->is_sound)
        complain(mesh, "a packet was damaged, forged or of another version");
    else if (mesh->lease && !mesh->stopped)
        hear_packet(mesh, &arrival->packet);
    mesh->arriving_bytes -= sizeof *arrival + arrival->length;
    free(arrival);
}

void peers_receive(void *context, const void *bytes, size_t length)
{
    struct mesh *mesh = context;
    if (length == 0 || mesh->arriving_bytes > MAX_ARRIVING_BYTES)
        return;
    struct arrival *arrival = must_alloc(sizeof *arrival + length);
    mesh->arriving_bytes += sizeof *arrival + length;
    arrival->mesh = mesh;
    arrival->length = length;
    memcpy(arrival->bytes, bytes, length);
    arrival->is_sound =
        packet_open(arrival->bytes, length, &mesh->key, &mesh->options.node.run, &arrival->packet);
    loop_post(mesh->options.loop, &arrival->task, take_in, arrival);
}

void peers_pulse(struct mesh *mesh)
{
    send_packet(mesh, &(struct peer){.run = mesh->options.node.run});
    bool is_alone = true;
    struct peer *peer;
    LIST_FOREACH (peer, &mesh->peers, link) {
        is_alone &= !peer->is_member;
        send_packet(mesh, peer);
        if (peer->is_member && clock_steady() - peer->heard_at > SILENCE_MS)
            mesh_announce(mesh, &peer->run, PEER_SILENT);
    }
    if (is_alone)
        mesh->accompanied_at = clock_steady();
}

static bool is_listed(const struct renewal *renewal, const struct id *run)
{
    for (size_t i = 0; i < renewal->member_count; i++) {
        if (id_equal(&renewal->members[i], run))
            return true;
    }
    return false;
}

static void forget(struct peer *peer)
{
    LIST_REMOVE(peer, link);
    buffer_clear(&peer->outbox);
    free(peer);
}

void peers_review(struct mesh *mesh, const struct lease_report *report)
{
    const struct renewal *renewal = &report->renewal;
    for (size_t i = 0; i < renewal->member_count; i++) {
        if (!id_equal(&renewal->members[i], &mesh->options.node.run))
            meet(mesh, &renewal->members[i]);
    }
    for (struct peer *peer = LIST_FIRST(&mesh->peers), *next; peer; peer = next) {
        next = LIST_NEXT(peer, link);
        /* One that was met after the list was read may have joined since. */
        if (peer->since >= report->began_at || is_listed(renewal, &peer->run))
            continue;
        if (peer->is_member) {
            peer->is_member = false;
            peer->since = clock_steady();
            log_peer("node_gone", peer);
            mesh_announce(mesh, &peer->run, PEER_GONE);
        } else if (clock_steady() - peer->since > REMEMBER_MS) {
            forget(peer);
        }
    }
}

void peers_clear(struct mesh *mesh)
{
    for (struct peer *peer = LIST_FIRST(&mesh->peers), *next; peer; peer = next) {
        next = LIST_NEXT(peer, link);
        forget(peer);
    }
}
