/* Rate limits and caps on virtual time, and whose address they count. */
#include "api/base/fair_queue.h"
#include "api/base/limiter.h"
#include "api/base/memory.h"
#include "tests/unit/engine_support.h"

static struct address address(const char *text)
{
    struct network network;
    assert_true(network_parse(text, &network));
    return network.base;
}

static struct limit_key key(const char *text)
{
    struct address parsed = address(text);
    return limit_key_of_address(&parsed);
}

static int guesses_allowed(struct limiter *limiter, const char *from, int64_t now)
{
    struct problem problem;
    int count = 0;
    while (count < 1000 && !limiter_spend(limiter, LIMIT_WRONG_PASSWORD, key(from), now, &problem))
        count++;
    return count;
}

TEST(a_rate_allows_a_burst_and_then_refills)
{
    struct limiter *limiter = limiter_new(true);
    struct problem problem;
    assert_int_equal(guesses_allowed(limiter, "192.0.2.1", 5000), 120);
    assert_int_equal(limiter_spend(limiter, LIMIT_WRONG_PASSWORD, key("192.0.2.1"), 5500, &problem),
                     ERROR_RATE_LIMITED);
    assert_int_equal(problem.retry_after, 2);
    assert_int_equal(limiter_spend(limiter, LIMIT_JOIN, key("192.0.2.1"), 5500, &problem), OK);
    assert_int_equal(guesses_allowed(limiter, "192.0.2.2", 5500), 120);
    assert_int_equal(guesses_allowed(limiter, "192.0.2.1", 11000), 3);
    assert_int_equal(guesses_allowed(limiter, "192.0.2.1", 9000000), 120);
    limiter_free(limiter);
}

TEST(a_refund_gives_back_one_use_and_never_adds_to_the_burst)
{
    struct limiter *limiter = limiter_new(true);
    limiter_refund(limiter, LIMIT_WRONG_PASSWORD, key("192.0.2.1"));
    assert_int_equal(guesses_allowed(limiter, "192.0.2.1", 5000), 120);
    limiter_refund(limiter, LIMIT_WRONG_PASSWORD, key("192.0.2.1"));
    assert_int_equal(guesses_allowed(limiter, "192.0.2.1", 5000), 1);
    limiter_free(limiter);
}

static bool store(struct limiter *limiter, enum limit limit, int64_t bytes, int64_t now,
                  struct problem *problem)
{
    if (limiter_check_bytes(limiter, limit, key("192.0.2.1"), 0, now, problem))
        return false;
    limiter_count_bytes(limiter, limit, key("192.0.2.1"), bytes, now);
    return true;
}

TEST(a_rate_of_bytes_allows_what_it_states_whatever_their_sizes_and_times)
{
    enum { BURST = 24 << 20, BYTES_A_MS = 16, LARGEST = 1 << 16 };
    for (uint64_t seed = 1; seed <= 5; seed++) {
        struct limiter *limiter = limiter_new(true);
        struct rng rng = {seed};
        struct problem problem;
        int64_t stored = 0;
        int64_t now = 1;
        int refusals = 0;
        for (int i = 0; i < 5000; i++, now += rng_below(&rng, 50)) {
            int64_t bytes = 1 + rng_below(&rng, LARGEST);
            if (!store(limiter, LIMIT_ADDRESS_STORAGE, bytes, now, &problem)) {
                refusals++;
                assert_true(stored > BURST + (now * BYTES_A_MS) * 9 / 10 - LARGEST);
                now += problem.retry_after * 1000LL;
                assert_true(store(limiter, LIMIT_ADDRESS_STORAGE, bytes, now, &problem));
            }
            stored += bytes;
            assert_true(stored <= BURST + now * BYTES_A_MS + LARGEST);
        }
        assert_true(refusals > 100);
        limiter_free(limiter);
    }
}

/* The sizes are what the operations' x-storage and usual bodies come to. */
TEST(a_hall_of_400_can_store_all_that_a_ten_hour_championship_brings)
{
    enum { RESERVE = 4 << 20 };
    const int64_t people = 400;
    const int64_t kib = 1024;
    const enum limit limits[] = {LIMIT_ADDRESS_STORAGE, LIMIT_ADDRESS_STORAGE_DAYS};
    struct limiter *limiter = limiter_new(true);
    struct problem problem;
    for (int64_t minute = 0; minute < 600; minute++) {
        int64_t bytes = people / 3 * 2 * kib; /* a message from each in three minutes */
        bytes += kib * 5 * 12;                /* as many reviews as are allowed */
        if (minute % 30 == 0)
            bytes += people * kib + people / 4 * 5 * kib; /* a round of tables */
        if (minute == 0)
            bytes += people * (9 + 30) * kib; /* an account and a photo each */
        for (size_t i = 0; i < COUNT_OF(limits); i++) {
            limiter_count_bytes(limiter, limits[i], key("192.0.2.1"), bytes, 1 + minute * 60000);
            assert_int_equal(limiter_check_bytes(limiter, limits[i], key("192.0.2.1"), RESERVE,
                                                 1 + minute * 60000, &problem),
                             OK);
        }
    }
    limiter_free(limiter);
}

TEST(one_ipv6_home_is_one_client)
{
    struct limiter *limiter = limiter_new(true);
    assert_int_equal(guesses_allowed(limiter, "2001:db8:0:1::1", 1), 120);
    assert_int_equal(guesses_allowed(limiter, "2001:db8:0:1:ffff::2", 1), 0);
    assert_int_equal(guesses_allowed(limiter, "2001:db8:0:2::1", 1), 120);
    limiter_free(limiter);
}

TEST(a_cap_is_given_back_and_outlasts_a_flood_of_other_keys)
{
    struct limiter *limiter = limiter_new(true);
    struct problem problem;
    struct limit_key account = {{1}};
    for (int i = 0; i < 16; i++)
        assert_int_equal(limiter_hold(limiter, LIMIT_ACCOUNT_SOCKETS, account, &problem), OK);
    for (int i = 0; i < 500000; i++) {
        struct limit_key other = {{(uint8_t)i, (uint8_t)(i >> 8), (uint8_t)(i >> 16), 9}};
        assert_int_equal(limiter_spend(limiter, LIMIT_REQUEST, other, i, &problem), OK);
    }
    assert_int_equal(limiter_hold(limiter, LIMIT_ACCOUNT_SOCKETS, account, &problem),
                     ERROR_TOO_MANY_SOCKETS);
    limiter_release(limiter, LIMIT_ACCOUNT_SOCKETS, account);
    assert_int_equal(limiter_hold(limiter, LIMIT_ACCOUNT_SOCKETS, account, &problem), OK);
    limiter_free(limiter);
}

TEST(an_amount_is_granted_whole_or_not_at_all)
{
    struct limiter *limiter = limiter_new(true);
    struct problem problem;
    struct limit_key from = key("192.0.2.1");
    limiter_fit(limiter, LIMIT_UPLOAD_BYTES, 400);
    assert_int_equal(limiter_hold_amount(limiter, LIMIT_UPLOAD_BYTES, from, 60, &problem), OK);
    assert_int_equal(limiter_hold_amount(limiter, LIMIT_UPLOAD_BYTES, from, 41, &problem),
                     ERROR_RATE_LIMITED);
    assert_int_equal(limiter_hold_amount(limiter, LIMIT_UPLOAD_BYTES, from, 40, &problem), OK);
    limiter_release_amount(limiter, LIMIT_UPLOAD_BYTES, from, 100);
    assert_int_equal(limiter_hold_amount(limiter, LIMIT_UPLOAD_BYTES, from, 100, &problem), OK);
    limiter_free(limiter);
}

TEST(clients_take_turns_in_a_queue_and_each_keeps_its_order)
{
    static const char clients[] = "aaaabbc";
    static const int order[] = {0, 4, 6, 1, 5, 2, 3};
    struct fair_item items[COUNT_OF(order) + 1];
    struct fair_queue queue;
    fair_queue_init(&queue);
    for (size_t i = 0; i < COUNT_OF(order); i++)
        assert_true(
            fair_queue_add(&queue, (struct limit_key){{(uint8_t)clients[i]}}, 4, items + i));
    assert_false(fair_queue_add(&queue, (struct limit_key){{'a'}}, 4, items + COUNT_OF(order)));
    for (size_t i = 0; i < COUNT_OF(order); i++)
        assert_ptr_equal(fair_queue_take(&queue), &items[order[i]]);
    assert_null(fair_queue_take(&queue));
    assert_int_equal(queue.lines.count, 0);
    fair_queue_clear(&queue);
}

TEST(forwarded_for_is_read_from_the_right_while_it_is_trusted)
{
    static const char *const cases[][3] = {
        /* peer, header, client */
        {"192.0.2.9", "198.51.100.1", "192.0.2.9"},
        {"10.1.2.3", NULL, "10.1.2.3"},
        {"10.1.2.3", "198.51.100.1", "198.51.100.1"},
        {"10.1.2.3", "203.0.113.5, 198.51.100.1 ,10.9.9.9", "198.51.100.1"},
        {"10.1.2.3", "198.51.100.1:5123", "198.51.100.1"},
        {"::1", "[2001:db8::7]:5123", "2001:db8::7"},
        {"10.1.2.3", "198.51.100.1, unknown", "10.1.2.3"},
        {"11.0.0.1", "198.51.100.1", "11.0.0.1"},
    };
    struct arena arena = {0};
    struct networks trusted = {.count = 2};
    assert_true(network_parse("10.0.0.0/8", &trusted.items[0]));
    assert_true(network_parse("::1", &trusted.items[1]));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct address client =
            address_behind_proxies(&arena, &trusted, address(cases[i][0]), cases[i][1]);
        struct address_text text = address_text(&client);
        assert_string_equal(text.text, cases[i][2]);
    }
    arena_clear(&arena);

    static const char *const bad[] = {"", "10.0.0.0/33", "10.0.0.0/", "::/129", "nginx", "1.2.3"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(network_parse(bad[i], &trusted.items[0]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_allows_a_burst_and_then_refills),
        cmocka_unit_test(a_refund_gives_back_one_use_and_never_adds_to_the_burst),
        cmocka_unit_test(a_rate_of_bytes_allows_what_it_states_whatever_their_sizes_and_times),
        cmocka_unit_test(a_hall_of_400_can_store_all_that_a_ten_hour_championship_brings),
        cmocka_unit_test(one_ipv6_home_is_one_client),
        cmocka_unit_test(a_cap_is_given_back_and_outlasts_a_flood_of_other_keys),
        cmocka_unit_test(an_amount_is_granted_whole_or_not_at_all),
        cmocka_unit_test(clients_take_turns_in_a_queue_and_each_keeps_its_order),
        cmocka_unit_test(forwarded_for_is_read_from_the_right_while_it_is_trusted),
    };
    return cmocka_run_group_tests_name("limits", tests, NULL, NULL);
}
