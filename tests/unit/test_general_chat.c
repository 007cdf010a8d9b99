/* General chat's fan-out, one turn of the loop at a time. */
#include <stdlib.h>
#include <string.h>

#include "api/gateway/socket.h"
#include "tests/unit/engine_support.h"

enum { LISTENERS = 3000, SLICE = 16 };

struct crowd {
    uv_loop_t loop;
    struct gateway gateway;
    struct socket sockets[LISTENERS];
    struct frame *unsent;
};

/* Every socket is far behind, so whatever it is offered shows as missed and needs no network. */
static int gather(void **state)
{
    struct crowd *crowd = *state = must_alloc(sizeof *crowd);
    crowd->unsent = must_alloc(sizeof *crowd->unsent);
    uv_loop_init(&crowd->loop);
    general_start(&crowd->gateway.general, &crowd->loop);
    for (struct socket *socket = crowd->sockets; socket < crowd->sockets + LISTENERS; socket++) {
        socket->gateway = &crowd->gateway;
        socket->outgoing_bytes = SIZE_MAX;
        STAILQ_INIT(&socket->outgoing);
        STAILQ_INSERT_TAIL(&socket->outgoing, crowd->unsent, link);
        general_join(socket);
    }
    return 0;
}

static int disperse(void **state)
{
    struct crowd *crowd = *state;
    general_stop(&crowd->gateway.general);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    int status = uv_loop_close(&crowd->loop);
    free(crowd->unsent);
    free(crowd);
    return status;
}

static int count_missed(const struct crowd *crowd)
{
    int count = 0;
    for (int i = 0; i < LISTENERS; i++)
        count += crowd->sockets[i].missed_news;
    return count;
}

static void take_turn(struct crowd *crowd)
{
    uv_sleep(2);
    uv_run(&crowd->loop, UV_RUN_NOWAIT);
}

/* Slices take real time, so a long queue is sent to just one. */
static void leave_one_slice(struct crowd *crowd)
{
    for (int i = SLICE; i < LISTENERS; i++)
        general_leave(&crowd->sockets[i]);
}

static void the_loop_rests_after_a_slice(void **state)
{
    struct crowd *crowd = *state;
    general_send(&crowd->gateway.general, &(struct notice){.text = "{}"});
    take_turn(crowd);
    assert_int_equal(uv_backend_timeout(&crowd->loop), 1);
}

static void each_turn_reaches_one_slice(void **state)
{
    struct crowd *crowd = *state;
    general_send(&crowd->gateway.general, &(struct notice){.text = "{}"});
    for (int reached = 0; reached < LISTENERS; reached += SLICE) {
        assert_int_equal(count_missed(crowd), reached);
        take_turn(crowd);
    }
    assert_int_equal(count_missed(crowd), LISTENERS);
    assert_false(uv_loop_alive(&crowd->loop));
}

static void the_next_in_line_may_leave(void **state)
{
    struct crowd *crowd = *state;
    general_send(&crowd->gateway.general, &(struct notice){.text = "{}"});
    take_turn(crowd);
    struct socket *leaver = crowd->gateway.general.next;
    general_leave(leaver);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    assert_false(leaver->missed_news);
    assert_int_equal(count_missed(crowd), LISTENERS - 1);
}

/* They skip the user that all the sockets have, so only a gap can show as missed. */
static void send_long_messages(struct crowd *crowd, int count)
{
    char text[4096] = {0};
    memset(text, 'x', sizeof text - 1);
    struct notice notice = {.users = &crowd->sockets[0].claims.user, .user_count = 1, .text = text};
    for (int i = 0; i < count; i++)
        general_send(&crowd->gateway.general, &notice);
}

static void a_full_queue_drops_messages_and_says_so(void **state)
{
    struct crowd *crowd = *state;
    leave_one_slice(crowd);
    send_long_messages(crowd, 200);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    assert_int_equal(count_missed(crowd), 0);

    send_long_messages(crowd, 1000);
    assert_in_range(crowd->gateway.general.queued_bytes, 1024 * 1024, 1032 * 1024);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    assert_int_equal(count_missed(crowd), SLICE);
    assert_int_equal(crowd->gateway.general.queued_bytes, 0);
}

static void short_messages_to_many_fill_the_queue_too(void **state)
{
    struct crowd *crowd = *state;
    struct notice notice = {.users = &crowd->sockets[0].claims.user, .user_count = 1, .text = "{}"};
    for (int i = 0; i < 1000; i++)
        general_send(&crowd->gateway.general, &notice);
    assert_int_equal(crowd->gateway.general.queued, 67);
    leave_one_slice(crowd);
    uv_run(&crowd->loop, UV_RUN_DEFAULT);
    assert_int_equal(count_missed(crowd), SLICE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_turn_reaches_one_slice, gather, disperse),
        cmocka_unit_test_setup_teardown(the_loop_rests_after_a_slice, gather, disperse),
        cmocka_unit_test_setup_teardown(the_next_in_line_may_leave, gather, disperse),
        cmocka_unit_test_setup_teardown(a_full_queue_drops_messages_and_says_so, gather, disperse),
        cmocka_unit_test_setup_teardown(short_messages_to_many_fill_the_queue_too, gather,
                                        disperse),
    };
    return cmocka_run_group_tests_name("general chat", tests, NULL, NULL);
}
