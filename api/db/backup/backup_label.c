#include "api/db/backup/backup_label.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/db/backup/backup_file.h"

/*
 * A database's identity is a hash of its bus_secret, which was drawn when it was made and goes with
 * its data. So a file from before identities were recorded has one too.
 */
static void identify(struct backup_label *label, const char *secret)
{
    static const char purpose[] = "botifarra identity";
    unsigned char hash[BACKUP_IDENTITY_DIGITS / 2];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)secret, strcspn(secret, "\n"),
                       (const unsigned char *)purpose, strlen(purpose));
    sodium_bin2hex(label->database, sizeof label->database, hash, sizeof hash);
    label->kind = BACKUP_KNOWN;
}

/* Of RFC 3339 as we write it. 0 for anything else. */
static int64_t read_time(const char *text)
{
    struct tm time = {0};
    const char *fraction = text ? strptime(text, "%Y-%m-%dT%H:%M:%S.", &time) : NULL;
    return fraction ? timegm(&time) * 1000LL + strtol(fraction, NULL, 10) % 1000 : 0;
}

enum error backup_label_of_database(struct work *work, struct backup_label *label)
{
    const struct rows *row = db_run(work, SQL_LABEL_DATABASE, NULL, 0);
    if (!row)
        return work->problem.error;
    *label = (struct backup_label){.accounts = rows_integer(row, 0, "accounts"),
                                   .made_at = read_time(rows_text(row, 0, "made_at"))};
    if (!rows_text(row, 0, "secret"))
        return fail(&work->problem, ERROR_INTERNAL, "the table bus_secret is empty");
    identify(label, rows_text(row, 0, "secret"));
    if (rows_flag(row, 0, "has_clock") && (row = db_run(work, SQL_COMPARE_CLOCKS, NULL, 0)))
        label->trusted_at = read_time(rows_text(row, 0, "trusted"));
    return work->problem.error;
}

static void identify_by_rows(struct backup_file *file, struct backup_label *label)
{
    for (const json_t *table; label->kind != BACKUP_KNOWN && (table = backup_read_table(file));) {
        bool wanted = strcmp(json_string_value(json_object_get(table, "table")), "bus_secret") == 0;
        const char *row = backup_read_row(file);
        if (wanted && row) {
            /* Only a row that is followed by its table's end is known to be whole. */
            const char *secret = arena_printf(&file->work->arena, "%s", row);
            if (!backup_read_row(file) && !file->work->problem.error)
                identify(label, secret);
            return;
        }
        while (row)
            row = backup_read_row(file);
    }
}

struct backup_label backup_label_of_file(const char *path)
{
    struct work work = {0};
    struct backup_file file = {.stream = fopen(path, "re"), .work = &work};
    if (!file.stream)
        return (struct backup_label){.kind = errno == ENOENT ? BACKUP_NONE : BACKUP_UNREADABLE};
    struct backup_header header;
    struct backup_label label = {.kind = BACKUP_UNREADABLE};
    if (backup_read_header(&file, &header) == OK) {
        label.accounts = header.accounts;
        label.made_at = read_time(header.made_at);
        label.trusted_at = read_time(header.trusted_at);
        if (header.database) {
            snprintf(label.database, sizeof label.database, "%s", header.database);
            label.kind = BACKUP_KNOWN;
        } else {
            identify_by_rows(&file, &label);
        }
    } else if (!file.may_be_backup && !ferror(file.stream)) {
        label.kind = BACKUP_NONE;
    }
    fclose(file.stream);
    arena_clear(&work.arena);
    return label;
}

int64_t backup_trusted_now(const struct backup_label *label)
{
    return label->trusted_at < label->made_at ? label->trusted_at : label->made_at;
}
