/* A backup less its checksum, which is added. It is read as a restore does, and as a rotation does.
 */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "api/base/text.h"
#include "api/db/backup/backup_file.h"
#include "api/db/backup/backup_label.h"
#include "tests/fuzz/fuzz.h"

#define START                                                                                      \
    "botifarra-backup 1\n{\"version\":\"1.0.0\",\"made_at\":\"2026-01-31T20:00:00.000Z\","         \
    "\"accounts\":2,\"migrations\":[\"ab\"]"
#define TABLES                                                                                     \
    "}\n{\"table\":\"users\",\"columns\":[\"id\",\"name\"]}\n1\tPau\n2\t\\N\n\\.\n"                \
    "{\"table\":\"bus_secret\",\"columns\":[\"secret\"]}\n\\\\x0a1b\n\\.\n"

static int descriptor;
static char path[64];

void fuzz_prepare(void)
{
    descriptor = memfd_create("backup", 0);
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    fuzz_seed_text(START TABLES);
    fuzz_seed_text(START ",\"database\":\"0a1b\",\"trusted_at\":\"2026-01-30T20:00:00.5Z\"" TABLES);
}

static void store(const struct buffer *bytes)
{
    require(ftruncate(descriptor, 0) == 0 &&
            pwrite(descriptor, bytes->data, bytes->length, 0) == (ssize_t)bytes->length);
}

/* Its accounts, or -1 if it is refused. */
static json_int_t read_stored(void)
{
    struct work work = {0};
    struct backup_file file = {.stream = fopen(path, "re"), .work = &work};
    struct backup_header header;
    if (backup_read_header(&file, &header) == OK) {
        while (!work.problem.error && backup_read_table(&file)) {
            for (const char *row; (row = backup_read_row(&file));)
                require(strchr(row, '\n') == row + strlen(row) - 1);
        }
    }
    fclose(file.stream);
    arena_clear(&work.arena);
    return work.problem.error && !fuzz_refused(&work.problem) ? -1 : header.accounts;
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, bytes, length);
    struct buffer file = {0};
    buffer_append(&file, bytes, length);
    buffer_printf(&file, "sha256 %s\n", text_hex(arena, hash, sizeof hash));
    arena_own(arena, file.data, free);
    store(&file);
    json_int_t accounts = read_stored();
    struct backup_label label = backup_label_of_file(path);
    if (accounts < 0)
        return false;
    /* Or it could be written over, as a file that is no backup. */
    require(label.kind != BACKUP_NONE && label.accounts == accounts);

    size_t place = (hash[0] * 256U + hash[1]) % (file.length - 1);
    file.data[place] ^= 0x40;
    store(&file);
    require(read_stored() < 0);
    file.length = place;
    store(&file);
    require(read_stored() < 0);
    return true;
}
