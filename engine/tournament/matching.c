/*
 * Each vertex has a dual, and an edge's slack is its cost less the duals of its ends. No slack is
 * negative and only edges with none are matched, so the matching is the cheapest once it is whole.
 *
 * A search grows one tree of such edges from an unmatched root. Its nodes are outer and inner by
 * turns, each inner one matched to the outer one below it. Raising the outer duals and lowering the
 * inner ones keeps the tree tight, until one of three things happens:
 *
 *   1. An edge reaches a node outside. If that is unmatched, the path to it is flipped and the
 *      search ends. Otherwise it joins the tree, with its mate.
 *   2. An edge joins two outer nodes. The odd ring that it closes shrinks to one node, a blossom.
 *   3. An inner blossom's own dual runs out, and it is opened again.
 *
 * Costs are doubled, so that half the slack of an edge within the tree is always whole.
 */
#include "engine/tournament/matching.h"

enum { NONE = -1 };

enum label { OUTSIDE, OUTER, INNER };

struct edge {
    int from;
    int to;
};

/* A vertex, or after those a blossom: an odd ring of nodes, matched in twos after the first. */
struct node {
    int64_t dual;
    int base;          /* its one vertex that is not matched within it */
    int parent;        /* the blossom around it */
    int first;         /* of a blossom: the child that holds the base */
    int next;          /* round its parent's ring; or the next unused blossom */
    struct edge link;  /* to that next child */
    struct edge entry; /* from the node above it in the tree; from NONE for the root */
    enum label label;  /* only for a node with no parent */
    bool marked;
};

struct vertex {
    int top;     /* the outermost node around it */
    int nearest; /* the outer vertex to which it has least slack; it may since share a blossom */
    int64_t nearest_cost;
    bool touched;
};

struct search {
    const struct graph *graph;
    int *mates;
    struct node *nodes;
    struct vertex *vertices;
    int unused; /* the first free blossom */
    /* The tree's vertices and their neighbours, so that a small tree costs little. */
    int *touched;
    int touched_count;
};

static struct edge reversed(struct edge edge)
{
    return (struct edge){edge.to, edge.from};
}

static bool is_vertex(const struct search *search, int node)
{
    return node < search->graph->count;
}

static int top_of(const struct search *search, int vertex)
{
    return search->vertices[vertex].top;
}

static enum label label_of(const struct search *search, int vertex)
{
    return search->nodes[top_of(search, vertex)].label;
}

/* The neighbour of `vertex` that follows `after`, or `count` at the end. It yields itself too. */
static int next_neighbour(const struct graph *graph, int vertex, int after)
{
    int last = graph->count - 1;
    if (vertex == last || after == last)
        return after + 1;
    if (after < vertex - graph->reach)
        return vertex - graph->reach;
    return after < vertex + graph->reach ? after + 1 : last;
}

static void touch(struct search *search, int vertex)
{
    if (!search->vertices[vertex].touched)
        search->touched[search->touched_count++] = vertex;
    search->vertices[vertex].touched = true;
}

/* Outer duals all move together, so the nearest stays the nearest. */
static void offer(struct search *search, int vertex, int outer)
{
    const struct graph *graph = search->graph;
    int64_t cost = 2 * (vertex < outer ? graph->cost(graph->context, vertex, outer)
                                       : graph->cost(graph->context, outer, vertex));
    struct vertex *to = &search->vertices[vertex];
    if (to->nearest == NONE ||
        cost - search->nodes[outer].dual < to->nearest_cost - search->nodes[to->nearest].dual) {
        to->nearest = outer;
        to->nearest_cost = cost;
        touch(search, vertex);
    }
}

/* Offers the edges of a node that has just become outer. */
static void scan(struct search *search, int node)
{
    const struct graph *graph = search->graph;
    if (!is_vertex(search, node)) {
        int child = search->nodes[node].first;
        do {
            scan(search, child);
            child = search->nodes[child].next;
        } while (child != search->nodes[node].first);
        return;
    }
    touch(search, node);
    for (int other = next_neighbour(graph, node, NONE); other < graph->count;
         other = next_neighbour(graph, node, other)) {
        if (top_of(search, other) != top_of(search, node))
            offer(search, other, node);
    }
}

static void find_nearest_again(struct search *search, int vertex)
{
    const struct graph *graph = search->graph;
    search->vertices[vertex].nearest = NONE;
    for (int other = next_neighbour(graph, vertex, NONE); other < graph->count;
         other = next_neighbour(graph, vertex, other)) {
        if (top_of(search, other) != top_of(search, vertex) && label_of(search, other) == OUTER)
            offer(search, vertex, other);
    }
}

static void set_top(struct search *search, int node, int top)
{
    if (is_vertex(search, node)) {
        search->vertices[node].top = top;
        touch(search, node);
        return;
    }
    int child = search->nodes[node].first;
    do {
        set_top(search, child, top);
        child = search->nodes[child].next;
    } while (child != search->nodes[node].first);
}

static void join_tree(struct search *search, int node, enum label label, struct edge entry)
{
    search->nodes[node].label = label;
    search->nodes[node].entry = entry;
    if (label == OUTER)
        scan(search, node);
    else
        set_top(search, node, node); /* which touches each vertex, for its dual to be lowered */
}

static int node_above(const struct search *search, int node)
{
    int from = search->nodes[node].entry.from;
    return from == NONE ? NONE : top_of(search, from);
}

static void mark_to_root(struct search *search, int node, bool marked)
{
    for (; node != NONE; node = node_above(search, node))
        search->nodes[node].marked = marked;
}

static int common_ancestor(struct search *search, int one, int other)
{
    mark_to_root(search, one, true);
    while (!search->nodes[other].marked)
        other = node_above(search, other);
    mark_to_root(search, one, false);
    return other;
}

static void link_ring(struct search *search, struct edge link)
{
    struct node *node = &search->nodes[top_of(search, link.from)];
    node->next = top_of(search, link.to);
    node->link = link;
}

/* The ring runs from the ancestor down to one end of the edge, and up from the other. */
static void shrink(struct search *search, struct edge edge)
{
    struct node *nodes = search->nodes;
    int first = common_ancestor(search, top_of(search, edge.from), top_of(search, edge.to));
    for (int node = top_of(search, edge.from); node != first; node = node_above(search, node))
        link_ring(search, nodes[node].entry);
    link_ring(search, edge);
    for (int node = top_of(search, edge.to); node != first; node = node_above(search, node))
        link_ring(search, reversed(nodes[node].entry));

    int blossom = search->unused;
    search->unused = nodes[blossom].next;
    nodes[blossom] = (struct node){.base = nodes[first].base,
                                   .parent = NONE,
                                   .first = first,
                                   .entry = nodes[first].entry,
                                   .label = OUTER};
    set_top(search, blossom, blossom);
    for (int child = first; nodes[child].parent == NONE; child = nodes[child].next) {
        nodes[child].parent = blossom;
        if (nodes[child].label == INNER)
            scan(search, child);
        nodes[child].label = OUTSIDE;
    }
}

/* The tree keeps the even way round from where it enters to the base. The rest drops out. */
static void expand(struct search *search, int blossom)
{
    struct node *nodes = search->nodes;
    int first = nodes[blossom].first;
    for (int child = first; nodes[child].parent != NONE; child = nodes[child].next) {
        nodes[child].parent = NONE;
        set_top(search, child, child);
    }
    int entered = top_of(search, nodes[blossom].entry.to);
    bool odd = false;
    for (int child = first; child != entered; child = nodes[child].next)
        odd = !odd;
    join_tree(search, entered, INNER, nodes[blossom].entry);
    enum label label = odd ? OUTER : INNER;
    for (int child = odd ? entered : first; child != (odd ? first : entered);
         child = nodes[child].next) {
        if (odd)
            join_tree(search, nodes[child].next, label, nodes[child].link);
        else
            join_tree(search, child, label, reversed(nodes[child].link));
        label = label == OUTER ? INNER : OUTER;
    }
    nodes[blossom].next = search->unused;
    search->unused = blossom;
}

static void match(struct search *search, struct edge edge)
{
    search->mates[edge.from] = edge.to;
    search->mates[edge.to] = edge.from;
}

/* Matches a node's inside afresh, so that it is `vertex` that is left to be matched outside. */
static void rebase(struct search *search, int node, int vertex)
{
    struct node *nodes = search->nodes;
    if (nodes[node].base == vertex)
        return;
    int first = vertex;
    while (nodes[first].parent != node)
        first = nodes[first].parent;
    rebase(search, first, vertex);
    for (int child = nodes[first].next; child != first; child = nodes[nodes[child].next].next) {
        rebase(search, child, nodes[child].link.from);
        rebase(search, nodes[child].next, nodes[child].link.to);
        match(search, nodes[child].link);
    }
    nodes[node].first = first;
    nodes[node].base = vertex;
}

/* Flips the path from the root to the unmatched end of this edge. */
static void augment(struct search *search, struct edge edge)
{
    for (;;) {
        int outer = top_of(search, edge.from);
        rebase(search, outer, edge.from);
        rebase(search, top_of(search, edge.to), edge.to);
        match(search, edge);
        int inner = node_above(search, outer);
        if (inner == NONE)
            return;
        edge = search->nodes[inner].entry;
    }
}

static void grow(struct search *search, struct edge edge)
{
    int inner = top_of(search, edge.to);
    int base = search->nodes[inner].base;
    int mate = search->mates[base];
    join_tree(search, inner, INNER, edge);
    join_tree(search, top_of(search, mate), OUTER, (struct edge){base, mate});
}

/* How far the duals can move before something happens at this vertex. */
static int64_t leeway(struct search *search, int vertex)
{
    const struct vertex *at = &search->vertices[vertex];
    const struct node *top = &search->nodes[at->top];
    if (top->label == INNER)
        return is_vertex(search, at->top) ? INT64_MAX : top->dual;
    if (at->nearest != NONE && top_of(search, at->nearest) == at->top)
        find_nearest_again(search, vertex);
    if (at->nearest == NONE)
        return INT64_MAX;
    int64_t slack = at->nearest_cost - search->nodes[vertex].dual - search->nodes[at->nearest].dual;
    return top->label == OUTER ? slack / 2 : slack;
}

static void move_duals(struct search *search, int64_t step)
{
    const int64_t by_label[] = {[OUTSIDE] = 0, [OUTER] = step, [INNER] = -step};
    for (int i = 0; i < search->touched_count; i++) {
        int vertex = search->touched[i];
        int top = top_of(search, vertex);
        int64_t change = by_label[search->nodes[top].label];
        search->nodes[vertex].dual += change;
        if (top != vertex && search->nodes[top].base == vertex)
            search->nodes[top].dual += change;
    }
}

static bool ends_search(const struct search *search, int vertex)
{
    return search->mates[vertex] == NONE && label_of(search, vertex) == OUTSIDE;
}

/* Moves the duals as far as they can go, and says at which vertex they were stopped. */
static int advance(struct search *search)
{
    int64_t least = INT64_MAX;
    int stopped_at = NONE;
    bool stop_ends = false;
    for (int i = 0; i < search->touched_count; i++) {
        int vertex = search->touched[i];
        int64_t step = leeway(search, vertex);
        bool ends = ends_search(search, vertex);
        if (step < least || (step == least && ends && !stop_ends)) {
            least = step;
            stopped_at = vertex;
            stop_ends = ends;
        }
    }
    assert(least >= 0 && least < INT64_MAX);
    if (least > 0)
        move_duals(search, least);
    return stopped_at;
}

static void search_from(struct search *search, int root)
{
    join_tree(search, root, OUTER, (struct edge){NONE, root});
    while (search->mates[root] == NONE) {
        int vertex = advance(search);
        struct edge edge = {search->vertices[vertex].nearest, vertex};
        if (ends_search(search, vertex))
            augment(search, edge);
        else if (label_of(search, vertex) == OUTSIDE)
            grow(search, edge);
        else if (label_of(search, vertex) == OUTER)
            shrink(search, edge);
        else
            expand(search, top_of(search, vertex));
    }
    while (search->touched_count > 0) {
        struct vertex *vertex = &search->vertices[search->touched[--search->touched_count]];
        search->nodes[vertex->top].label = OUTSIDE;
        vertex->nearest = NONE;
        vertex->touched = false;
    }
}

void matching_cheapest(const struct graph *graph, struct workspace workspace, int *mates)
{
    int count = graph->count;
    int node_count = count + count / 2;
    struct search search = {.graph = graph, .mates = mates, .unused = count};
    search.nodes = workspace_take(&workspace, node_count, sizeof *search.nodes);
    search.vertices = workspace_take(&workspace, count, sizeof *search.vertices);
    search.touched = workspace_take(&workspace, count, sizeof *search.touched);
    for (int i = 0; i < node_count; i++)
        search.nodes[i] = (struct node){.base = i, .parent = NONE, .next = i + 1};
    for (int i = 0; i < count; i++) {
        search.vertices[i] = (struct vertex){.top = i, .nearest = NONE};
        mates[i] = NONE;
    }
    for (int root = 0; root < count; root++) {
        if (mates[root] == NONE)
            search_from(&search, root);
    }
}
