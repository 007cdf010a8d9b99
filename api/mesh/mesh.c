/* This node's own standing: whether it has its lease, and whether NATS works for it. */
#include "api/mesh/mesh.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"
#include "api/mesh/peers.h"

enum {
    PULSE_MS = 400,
    /* This node's clock and the database's need not run at quite the same rate. */
    LEASE_MARGIN_MS = 250,
    STRANDED_MS = 3000,
    /* Long enough for a node that has died to have been evicted. */
    APART_MS = LEASE_MS + 3000,
};

const struct node *mesh_node(const struct mesh *mesh)
{
    return &mesh->options.node;
}

uint32_t mesh_term(const struct mesh *mesh)
{
    return mesh->term;
}

/* A single node has nobody to lose its tables to, however long the database is away. */
bool mesh_has_lease(const struct mesh *mesh)
{
    int64_t until = mesh->leased_until;
    return mesh->options.node.clustered ? clock_steady() < until : until != 0;
}

bool mesh_is_linked(const struct mesh *mesh)
{
    return mesh_silence(mesh, &mesh->options.node.run) <= SILENCE_MS;
}

/* As when it has been given another NATS than theirs. */
static bool is_apart(const struct mesh *mesh)
{
    return mesh->options.node.clustered && clock_steady() - mesh->accompanied_at > APART_MS;
}

bool mesh_leads(const struct mesh *mesh)
{
    return mesh->is_oldest && mesh_has_lease(mesh);
}

enum error mesh_check(const struct mesh *mesh, struct problem *problem)
{
    if (!mesh_is_linked(mesh))
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE, "NATS is not answering");
    if (is_apart(mesh))
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE, "no other node can be heard on this NATS");
    if (!mesh_has_lease(mesh))
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE, "this node has lost its lease");
    return OK;
}

void mesh_listen(struct mesh *mesh, enum channel channel, struct mesh_listener listener)
{
    mesh->listeners[channel] = listener;
}

void mesh_announce(const struct mesh *mesh, const struct id *peer, enum mesh_event event)
{
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        mesh->listeners[channel].notice(mesh->listeners[channel].context, peer, event);
}

void mesh_hear_echo(struct mesh *mesh)
{
    bool was_linked = mesh_is_linked(mesh);
    mesh->echoed_at = clock_steady();
    if (mesh->link_was_lost)
        log_event(LOG_WARNING, "nats_back", NULL);
    mesh->link_was_lost = false;
    if (was_linked)
        return;
    lease_hurry(mesh->lease);
    mesh_announce(mesh, &mesh->options.node.run, NODE_BACK);
}

static void note_eviction(struct mesh *mesh, const char *refusal)
{
    if (mesh->leased_until)
        log_detail(LOG_WARNING, "node_evicted", refusal ? refusal : "its lease had run out");
    mesh->leased_until = 0;
    mesh->term++;
}

static void hear_lease(void *context, const struct lease_report *report)
{
    struct mesh *mesh = context;
    const struct renewal *renewal = &report->renewal;
    bool had_lease = mesh_has_lease(mesh);
    if (renewal->evicted)
        note_eviction(mesh, report->refusal);
    if (renewal->renewed)
        mesh->leased_until = report->began_at + LEASE_MS - LEASE_MARGIN_MS;
    mesh->refused = !renewal->renewed;
    mesh->is_oldest = !renewal->evicted && id_equal(&renewal->members[0], &mesh->options.node.run);
    metric_set(METRIC_NODES, (int64_t)renewal->member_count);
    if (mesh->link)
        peers_review(mesh, report);
    if (!had_lease && mesh_has_lease(mesh))
        mesh_announce(mesh, &mesh->options.node.run, NODE_BACK);
}

/* While the database is away for all, no node has a lease, and clients have nowhere better to go.
 */
static void pulse(uv_timer_t *timer)
{
    struct mesh *mesh = timer->data;
    int64_t now = clock_steady();
    if (mesh->link) {
        mesh_announce(mesh, &mesh->options.node.run, NODE_PULSE);
        peers_pulse(mesh);
    }
    if (!mesh_is_linked(mesh) && !mesh->link_was_lost) {
        mesh->link_was_lost = true;
        log_event(LOG_WARNING, "nats_lost", NULL);
    }
    bool is_left_out =
        !mesh_has_lease(mesh) && (mesh->refused || now - mesh->heard_lease_at < SILENCE_MS);
    mesh->ms_left_out = is_left_out ? mesh->ms_left_out + PULSE_MS : 0;
    if (mesh->ms_left_out > STRANDED_MS)
        mesh_announce(mesh, &mesh->options.node.run, NODE_STRANDED);
}

static enum error open_link(struct mesh *mesh, struct work *work)
{
    const char *secret = node_bus_secret(work);
    if (!secret)
        return work->problem.error;
    mesh->key = packet_key_from(secret);
    struct link_options options = {
        .urls = mesh->options.nats_url,
        .ca_file = mesh->options.nats_ca_file,
        .name = mesh->options.node.name,
        .inbox = packet_subject(&mesh->key, &mesh->options.node.run),
        .receive = peers_receive,
        .context = mesh,
    };
    mesh->link = link_open(&options, &work->problem);
    mesh->echoed_at = mesh->accompanied_at = clock_steady();
    return mesh->link ? OK : work->problem.error;
}

static enum reach reach_of(void *mesh)
{
    if (!mesh_is_linked(mesh))
        return REACH_NONE;
    return is_apart(mesh) ? REACH_ITSELF : REACH_OTHERS;
}

enum error mesh_start(struct mesh **started, const struct mesh_options *options, struct work *work)
{
    struct mesh *mesh = must_alloc(sizeof *mesh);
    *started = mesh;
    mesh->options = *options;
    uv_timer_init(loop_uv(options->loop), &mesh->pulse);
    uv_idle_init(loop_uv(options->loop), &mesh->flush);
    mesh->pulse.data = mesh->flush.data = mesh;
    if (options->nats_url && open_link(mesh, work))
        return work->problem.error;
    int64_t began_at = clock_steady();
    if (node_join(work, &options->node, REACH_OTHERS))
        return work->problem.error;
    mesh->leased_until = began_at + LEASE_MS - LEASE_MARGIN_MS;
    mesh->is_oldest = !options->node.clustered;
    mesh->lease = lease_start(&(struct lease_options){options->database, &mesh->options.node,
                                                      options->loop, reach_of, hear_lease, mesh});
    uv_timer_start(&mesh->pulse, pulse, 0, PULSE_MS);
    return OK;
}

static void say_goodbye(void *context)
{
    struct mesh *mesh = context;
    mesh->leased_until = 0;
    if (mesh->link && mesh->lease)
        peers_pulse(mesh);
    mesh->stopped = true;
    uv_close((uv_handle_t *)&mesh->pulse, NULL);
    uv_close((uv_handle_t *)&mesh->flush, NULL);
}

void mesh_stop(struct mesh *mesh)
{
    if (mesh->lease)
        lease_stop(mesh->lease);
    loop_call(mesh->options.loop, say_goodbye, mesh);
    link_close(mesh->link);
}

void mesh_free(struct mesh *mesh)
{
    if (mesh->lease)
        lease_free(mesh->lease);
    peers_clear(mesh);
    free(mesh);
}
