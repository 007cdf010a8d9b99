#include "api/auth/passwords.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/cpu_slots.h"
#include "api/base/memory.h"
#include "api/base/text.h"

/* A hash carries its own settings, so these can be raised without breaking the old ones. */
enum { PASSES = 2, MEMORY_BYTES = 19 << 20 };

/* What a keyboard makes of the keys ' " and -. */
struct keyboard {
    const char *single_quotes[2]; /* opening and closing */
    const char *double_quotes[2];
    const char *hyphen;
    const char *two_hyphens;
};

/* Every password is hashed as this would type it, so any keyboard gives the same hash. */
static const struct keyboard plain = {{"'", "'"}, {"\"", "\""}, "-", "-"};

/* Hashes stored by 1.0.0 are of the password as it was typed, which may have been on one of these.
 */
static const struct keyboard keyboards[] = {
    {{"'", "'"}, {"\"", "\""}, "-", "--"}, {{"‘", "’"}, {"“", "”"}, "-", "—"},
    {{"’", "’"}, {"«", "»"}, "-", "—"},    {{"‘", "’"}, {"“", "”"}, "—", "—"},
    {{"‘", "’"}, {"“", "”"}, "–", "–"},    {{"‘", "’"}, {"“", "”"}, "-", "-"},
};

/* One keyboard types à as one code point and another as two. */
static const char *normalized(struct arena *arena, const char *password)
{
    const char *text = arena_own(arena, utf8proc_NFKC((const utf8proc_uint8_t *)password), free);
    return text ? text : password;
}

static const char *retyped(struct arena *arena, const char *password,
                           const struct keyboard *keyboard)
{
    const char *keys = normalized(arena, text_straightened(arena, password));
    struct buffer text = {0};
    for (const char *key = keys; *key; key++) {
        bool closes = key > keys && !strchr(" ([{", key[-1]);
        if (*key == '\'' || *key == '"') {
            buffer_text(&text,
                        (*key == '"' ? keyboard->double_quotes : keyboard->single_quotes)[closes]);
        } else if (*key == '-') {
            bool two = key[1] == '-';
            buffer_text(&text, two ? keyboard->two_hyphens : keyboard->hyphen);
            key += two;
        } else {
            buffer_append(&text, key, 1);
        }
    }
    return text.data ? arena_own(arena, text.data, free) : "";
}

static const char *hash_of(struct arena *arena, const char *text)
{
    char *hash = arena_alloc(arena, crypto_pwhash_STRBYTES);
    cpu_slot_take(CPU_HASHING);
    int failed = crypto_pwhash_str_alg(hash, text, strlen(text), PASSES, MEMORY_BYTES,
                                       crypto_pwhash_ALG_ARGON2ID13);
    cpu_slot_give_back(CPU_HASHING);
    return failed ? NULL : hash;
}

static bool is_hash_of(struct arena *arena, const char *hash, const char *text)
{
    if (!hash) {
        hash_of(arena, text);
        return false;
    }
    cpu_slot_take(CPU_HASHING);
    bool matches = crypto_pwhash_str_verify(hash, text, strlen(text)) == 0;
    cpu_slot_give_back(CPU_HASHING);
    return matches;
}

const char *password_hash(struct arena *arena, const char *password)
{
    return hash_of(arena, retyped(arena, password, &plain));
}

/* The spellings depend on the password alone, so a wrong one takes as long for any hash, or none.
 */
bool password_matches(struct arena *arena, const char *hash, const char *password)
{
    const char *spellings[2 + COUNT_OF(keyboards)] = {retyped(arena, password, &plain),
                                                      normalized(arena, password)};
    for (size_t i = 0; i < COUNT_OF(keyboards); i++)
        spellings[2 + i] = retyped(arena, password, &keyboards[i]);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t first = 0;
        while (strcmp(spellings[first], spellings[i]) != 0)
            first++;
        if (first == i && is_hash_of(arena, hash, spellings[i]))
            return true;
    }
    return false;
}
