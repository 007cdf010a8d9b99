/* Editing the texts of SQL functions and views from one version to the next, on PostgreSQL. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/db/functions.h"
#include "api/db/migrate.h"
#include "tests/unit/engine_support.h"
#include "tests/unit/private_database.h"

#define FUNCTION(head, body)                                                                       \
    "CREATE OR REPLACE FUNCTION " head " LANGUAGE sql IMMUTABLE AS $$ SELECT " body " $$;\n"
#define VIEW(text) "CREATE OR REPLACE VIEW " text ";\n"

static struct work work;

static struct asset file(const char *name, const char *text)
{
    return (struct asset){name, text, strlen(text)};
}

static enum error update(int version, const char *text)
{
    struct asset files[] = {
        file("migrations/functions/all.sql", text),
        file("migrations/functions/version", arena_printf(&work.arena, "%d", version)),
        {0},
    };
    return functions_update(&work, files, false);
}

static void must_update(int version, const char *text)
{
    if (update(version, text))
        fail_msg("%s", work.problem.detail);
}

static void run(const char *sql)
{
    if (db_script(&work, sql))
        fail_msg("%s", work.problem.detail);
}

static void assert_gives(const char *sql, const char *expected)
{
    assert_string_equal(last_row_of(&work, sql), expected);
}

static void assert_refused(enum error error, const char *cause)
{
    if (!error || !strstr(work.problem.detail, cause))
        fail_msg("\"%s\" lacks \"%s\"", work.problem.detail, cause);
}

/* Discards the last test's changes, and begins in a schema that has only the bookkeeping. */
static void begin_empty(void)
{
    db_end(work.db);
    work.problem = (struct problem){0};
    db_begin(work.db);
    run("CREATE SCHEMA trial; SET LOCAL search_path = trial;"
        "CREATE TABLE botifarra_objects (LIKE public.botifarra_objects INCLUDING ALL);"
        "CREATE TABLE schema_functions (LIKE public.schema_functions INCLUDING ALL)");
}

static const char *ours(void)
{
    return last_row_of(&work, "SELECT string_agg(name, ' ' ORDER BY name) FROM botifarra_objects");
}

TEST(an_edit_is_applied_and_an_older_version_does_not_undo_it)
{
    begin_empty();
    must_update(1, FUNCTION("f() RETURNS int", "1"));
    run("REVOKE ALL ON FUNCTION f FROM PUBLIC");
    must_update(2, FUNCTION("f() RETURNS int", "g()") FUNCTION("g() RETURNS int", "2"));
    must_update(1, FUNCTION("f() RETURNS int", "1"));
    assert_gives("SELECT f(), has_function_privilege('public', 'f()', 'EXECUTE')", "2\tf");
}

TEST(a_new_signature_or_result_takes_the_place_of_the_old)
{
    begin_empty();
    must_update(1, FUNCTION("f(a int) RETURNS int", "a") FUNCTION("g() RETURNS int", "1")
                       FUNCTION("gone() RETURNS int", "1"));
    run("CREATE FUNCTION f(theirs text) RETURNS int LANGUAGE sql AS 'SELECT 7'");
    must_update(2, FUNCTION("f(a int, b int DEFAULT 1) RETURNS int", "a + b")
                       FUNCTION("g() RETURNS text", "'one'"));
    assert_gives("SELECT f(1), f('x'), g(), to_regproc('gone')", "2\t7\tone\t\\N");
    assert_string_equal(ours(), "f(integer,integer) g()");
}

TEST(a_view_changes_its_columns_under_what_rests_on_it)
{
#define RESTING VIEW("w AS SELECT b FROM v") FUNCTION("f(r w) RETURNS int", "r.b")
    begin_empty();
    must_update(1, VIEW("v AS SELECT 1 AS a, 2 AS b") RESTING);
    must_update(2, VIEW("v AS SELECT 3 AS b") RESTING);
    assert_gives("SELECT f(w) FROM w", "3");
    assert_string_equal(ours(), "f(w) v w");
    must_update(3, FUNCTION("other() RETURNS int", "1"));
    assert_string_equal(ours(), "other()");
}

TEST(an_index_is_rebuilt_when_its_function_changes_and_only_then)
{
    static const char storage[] = "SELECT pg_relation_filenode('by_key')";
    begin_empty();
    must_update(1, FUNCTION("key(a int) RETURNS int", "a + 1"));
    run("CREATE TABLE t AS SELECT 5 AS a; CREATE INDEX by_key ON t (key(a));"
        "SET LOCAL enable_seqscan = off");
    const char *first = last_row_of(&work, storage);
    must_update(2, FUNCTION("key(a int) RETURNS int", "a + 1") FUNCTION("g() RETURNS int", "1"));
    assert_gives(storage, first);
    must_update(3, FUNCTION("key(a int) RETURNS int", "a + 2"));
    assert_string_not_equal(last_row_of(&work, storage), first);
    assert_gives("SELECT a FROM t WHERE key(a) = 7", "5");
}

TEST(what_would_be_lost_or_broken_is_named)
{
    static const struct {
        const char *sql, *text, *cause;
    } cases[] = {
        {"CREATE TABLE t (a int DEFAULT f())", FUNCTION("g() RETURNS int", "1"),
         "cannot drop function f()"},
        {"CREATE VIEW theirs AS SELECT f()", FUNCTION("f() RETURNS text", "'a'"),
         "cannot change return type of existing function, and cannot drop function f()"},
        {"CREATE FUNCTION g() RETURNS int LANGUAGE sql AS 'SELECT 7'",
         FUNCTION("g() RETURNS int", "1"), "function g() is not Botifarra's"},
        {"SELECT", FUNCTION("g() RETURNS int", "f()"),
         "g in migrations/functions/all.sql failed: function f() does not exist"},
        {"SELECT", "CREATE TABLE t ();", "and has: CREATE TABLE t"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        begin_empty();
        must_update(1, FUNCTION("f() RETURNS int", "1"));
        run(cases[i].sql);
        assert_refused(update(2, cases[i].text), cases[i].cause);
    }
}

TEST(a_migration_gets_what_it_names_and_a_retired_text_first)
{
    struct asset files[] = {
        file("migrations/functions/all.sql",
             FUNCTION("f() RETURNS int", "1") FUNCTION("g() RETURNS int", "a FROM later")
                 VIEW("v AS SELECT a FROM later")),
        file("migrations/retired/0002_two.sql",
             FUNCTION("g() RETURNS int", "2") FUNCTION("gone() RETURNS int", "3")),
        {0},
    };
    begin_empty();
    assert_int_equal(
        functions_provide(&work, files, "0002_two.sql", "--\n-- Needs: f g\n-- Needs: gone\n"), OK);
    assert_gives("SELECT f(), g(), gone()", "1\t2\t3");
    run("CREATE TABLE later AS SELECT 4 AS a");
    assert_int_equal(functions_update(&work, files, true), OK);
    assert_gives("SELECT g(), to_regproc('gone')", "4\t\\N");
    assert_refused(functions_provide(&work, files, "0003_three.sql", "--\n-- Needs: gone\n"),
                   "it needs gone: keep its text in migrations/retired/0003_three.sql");
}

/* Some of four views, each perhaps on the one before, and functions of several shapes on those. */
static const char *random_text(uint32_t *seed)
{
    struct buffer text = {0};
    buffer_text(&text, FUNCTION("always() RETURNS int", "1"));
    for (int n = 0, last = -1; n < 4; n++) {
        *seed = *seed * 1664525 + 1013904223;
        uint32_t bits = *seed >> 16;
        if (bits % 4 == 0)
            continue;
        buffer_printf(&text, "CREATE OR REPLACE VIEW v%d AS SELECT 1 AS c%u", n, (bits >> 2) & 1);
        if (last >= 0 && bits & 8)
            buffer_printf(&text, " FROM v%d", last);
        buffer_printf(&text, ";\n" FUNCTION("f%d(%s %s) RETURNS %s", "1"), n, bits & 16 ? "a" : "b",
                      bits & 32 ? "text" : arena_printf(&work.arena, "v%d", n),
                      bits & 64 ? "int" : "bigint");
        last = n;
    }
    return arena_own(&work.arena, text.data, free);
}

static const char *schema(void)
{
    return arena_printf(
        &work.arena, "%s\n%s", ours(),
        last_row_of(&work, "SELECT string_agg(text, '' ORDER BY text) FROM ("
                           " SELECT pg_get_functiondef(oid) FROM pg_proc"
                           " WHERE pronamespace = 'trial'::regnamespace UNION ALL"
                           " SELECT viewname || definition FROM pg_views WHERE schemaname = 'trial'"
                           ") AS texts (text)"));
}

TEST(any_history_of_edits_ends_as_a_new_database_does)
{
    for (uint32_t round = 1; round <= 10; round++) {
        uint32_t seed = round;
        const char *text = NULL;
        begin_empty();
        for (int version = 1; version <= 3; version++)
            must_update(version, text = random_text(&seed));
        const char *edited = schema();
        begin_empty();
        must_update(1, text);
        assert_string_equal(edited, schema());
    }
}

static void migrating_leaves_nothing_in_the_callers_arena(void **state)
{
    (void)state;
    struct work server = {.db = work.db};
    assert_int_equal(db_migrate(&server), OK);
    assert_null(server.arena.chunk);
}

static int start_database(void **state)
{
    (void)state;
    return !private_database_start(&work);
}

static int remove_database(void **state)
{
    (void)state;
    db_end(work.db);
    return private_database_remove(&work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(migrating_leaves_nothing_in_the_callers_arena),
        cmocka_unit_test(an_edit_is_applied_and_an_older_version_does_not_undo_it),
        cmocka_unit_test(a_new_signature_or_result_takes_the_place_of_the_old),
        cmocka_unit_test(a_view_changes_its_columns_under_what_rests_on_it),
        cmocka_unit_test(an_index_is_rebuilt_when_its_function_changes_and_only_then),
        cmocka_unit_test(what_would_be_lost_or_broken_is_named),
        cmocka_unit_test(a_migration_gets_what_it_names_and_a_retired_text_first),
        cmocka_unit_test(any_history_of_edits_ends_as_a_new_database_does),
    };
    return sodium_init() < 0 ||
           cmocka_run_group_tests_name("functions", tests, start_database, remove_database);
}
