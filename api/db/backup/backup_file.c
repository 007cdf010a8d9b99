#include "api/db/backup/backup_file.h"

#include <ctype.h>
#include <errno.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"

enum { FORMAT = 1, MAX_LINE_BYTES = 64 << 20, CHUNK_BYTES = 4096 };

static const char magic[] = "botifarra-backup ";
static const char end_of_table[] = "\\.\n";

static void release_hash(void *hash)
{
    EVP_MD_CTX_free(hash);
}

static EVP_MD_CTX *new_hash(const struct backup_file *file)
{
    return arena_own(&file->work->arena, EVP_MD_CTX_new(), release_hash);
}

/* Here and below, OpenSSL fails only for want of memory. */
static void begin_checksum(struct backup_file *file)
{
    file->hash = new_hash(file);
    if (!file->hash || !EVP_DigestInit_ex(file->hash, EVP_sha256(), NULL))
        abort();
}

/* Of all that has passed so far. */
static const char *checksum_line(const struct backup_file *file)
{
    unsigned char hash[SHA256_DIGEST_LENGTH];
    EVP_MD_CTX *copy = new_hash(file);
    if (!copy || !EVP_MD_CTX_copy_ex(copy, file->hash) || !EVP_DigestFinal_ex(copy, hash, NULL))
        abort();
    struct arena *arena = &file->work->arena;
    return arena_printf(arena, "sha256 %s\n", text_hex(arena, hash, sizeof hash));
}

/* ---- Writing ---- */

static enum error fail_to_write(struct backup_file *file)
{
    return fail(&file->work->problem, ERROR_INTERNAL, "cannot write it: %s", strerror(errno));
}

enum error backup_write_row(void *context, const char *row, size_t length)
{
    struct backup_file *file = context;
    EVP_DigestUpdate(file->hash, row, length);
    return fwrite(row, 1, length, file->stream) == length ? OK : fail_to_write(file);
}

static enum error write_text(struct backup_file *file, const char *text)
{
    return backup_write_row(file, text, strlen(text));
}

enum error backup_write_header(struct backup_file *file, const struct backup_header *header)
{
    struct arena *arena = &file->work->arena;
    json_t *fields =
        arena_json(arena, json_pack("{ss ss ss* ss sI sO}", "version", header->version, "made_at",
                                    header->made_at, "trusted_at", header->trusted_at, "database",
                                    header->database, "accounts", header->accounts, "migrations",
                                    header->migrations));
    begin_checksum(file);
    return write_text(file,
                      arena_printf(arena, "%s%d\n%s\n", magic, FORMAT, arena_dump(arena, fields)));
}

enum error backup_write_table(struct backup_file *file, const json_t *table)
{
    struct arena *arena = &file->work->arena;
    return write_text(file, arena_printf(arena, "%s\n", arena_dump(arena, table)));
}

enum error backup_write_end_of_table(struct backup_file *file)
{
    return write_text(file, end_of_table);
}

enum error backup_write_end(struct backup_file *file)
{
    if (write_text(file, checksum_line(file)))
        return file->work->problem.error;
    return fflush(file->stream) == 0 ? OK : fail_to_write(file);
}

/* ---- Reading ---- */

static void *refuse(struct backup_file *file, const char *why)
{
    struct problem *problem = &file->work->problem;
    if (problem->error)
        return NULL;
    if (ferror(file->stream))
        fail(problem, ERROR_INTERNAL, "cannot read it: %s", strerror(errno));
    else
        fail(problem, ERROR_INVALID_REQUEST, "%s", why);
    return NULL;
}

static void *refuse_damage(struct backup_file *file)
{
    return refuse(file, feof(file->stream) ? "it is cut short: its end is missing"
                                           : "it is damaged: it has changed since it was made");
}

/* COPY escapes carriage returns, so one at the end of a line came from a trip through Windows. */
static const char *accept_line(struct backup_file *file)
{
    struct buffer *line = file->line;
    while (line->length > 0 && strchr("\r\n", line->data[line->length - 1]))
        line->length--;
    buffer_text(line, "\n");
    EVP_DigestUpdate(file->hash, line->data, line->length);
    if (!file->copy || fputs(line->data, file->copy) >= 0)
        return line->data;
    fail(&file->work->problem, ERROR_INTERNAL, "cannot make a temporary copy of it: %s",
         strerror(errno));
    return NULL;
}

/* With its line feed. NULL on failure, which the end of the file is. */
static const char *read_line(struct backup_file *file)
{
    struct buffer *line = file->line;
    char chunk[CHUNK_BYTES];
    line->length = 0;
    while (fgets(chunk, sizeof chunk, file->stream)) {
        buffer_text(line, chunk);
        if (!*chunk || line->length > MAX_LINE_BYTES)
            return refuse_damage(file);
        if (line->data[line->length - 1] == '\n')
            break;
    }
    return line->length > 0 ? accept_line(file) : refuse_damage(file);
}

/* NULL unless it is of a kind that people keep backups in. */
static const char *describe_stranger(const char *start)
{
    static const struct {
        const char *start;
        const char *description;
    } kinds[] = {
        {"\x1f\x8b", "it is compressed: use gzip -dc FILE | botifarra restore -"},
        {"\x28\xb5\x2f\xfd", "it is compressed: use zstd -dc FILE | botifarra restore -"},
        {"\xfd\x37zXZ", "it is compressed: use xz -dc FILE | botifarra restore -"},
        {"BZh", "it is compressed: use bzip2 -dc FILE | botifarra restore -"},
        {"PK\x03\x04", "it is a zip archive: unpack it first"},
        {"\xff\xfe", "it was saved as UTF-16: convert it with iconv -f UTF-16 -t UTF-8"},
        {"\xfe\xff", "it was saved as UTF-16: convert it with iconv -f UTF-16 -t UTF-8"},
        {"PGDMP", "it was made by pg_dump, not botifarra backup: use pg_restore"},
        {"--\n", "it looks like SQL from pg_dump, not botifarra backup: use psql"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(start, kinds[i].start, strlen(kinds[i].start)) == 0)
            return kinds[i].description;
    }
    return NULL;
}

static const char *read_first_line(struct backup_file *file)
{
    char text[64] = "";
    if (!fgets(text, sizeof text, file->stream))
        return refuse(file, "it is empty");
    const char *line = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    const char *stranger = describe_stranger(line);
    file->may_be_backup = stranger || strncmp(line, magic, strlen(magic)) == 0;
    if (stranger || !file->may_be_backup)
        return refuse(file, stranger ? stranger : "it was not made by botifarra backup");
    char *end;
    if (strtol(line + strlen(magic), &end, 10) > FORMAT)
        return refuse(file, "a newer version of Botifarra made it: restore it with that version");
    if (end[strspn(end, "\r\n")])
        return refuse_damage(file);
    buffer_text(file->line, line);
    return accept_line(file);
}

static json_t *parse(struct backup_file *file, const char *line)
{
    return line ? arena_json(&file->work->arena, json_loads(line, 0, NULL)) : NULL;
}

static void release_line(void *line)
{
    buffer_clear(line);
    free(line);
}

enum error backup_read_header(struct backup_file *file, struct backup_header *header)
{
    begin_checksum(file);
    file->line = arena_own(&file->work->arena, must_alloc(sizeof *file->line), release_line);
    json_t *fields = read_first_line(file) ? parse(file, read_line(file)) : NULL;
    if (json_unpack(fields, "{ss ss sI so}", "version", &header->version, "made_at",
                    &header->made_at, "accounts", &header->accounts, "migrations",
                    &header->migrations) != 0 ||
        json_array_size(header->migrations) == 0)
        refuse_damage(file);
    header->database = json_string_value(json_object_get(fields, "database"));
    header->trusted_at = json_string_value(json_object_get(fields, "trusted_at"));
    return file->work->problem.error;
}

bool backup_begins_file(const char *path)
{
    char start[sizeof magic] = "";
    FILE *stream = fopen(path, "re");
    if (!stream)
        return false;
    bool begins = fgets(start, sizeof start, stream) && strcmp(start, magic) == 0;
    fclose(stream);
    return begins;
}

static bool only_space_is_left(struct backup_file *file)
{
    int byte;
    while (isspace(byte = getc(file->stream))) {
    }
    return byte == EOF && !ferror(file->stream);
}

json_t *backup_read_table(struct backup_file *file)
{
    const char *last_line = checksum_line(file);
    const char *line = read_line(file);
    if (line && strcmp(line, last_line) == 0)
        return only_space_is_left(file) ? NULL : refuse_damage(file);
    json_t *table = parse(file, line);
    return json_is_string(json_object_get(table, "table")) ? table : refuse_damage(file);
}

const char *backup_read_row(void *file)
{
    const char *line = read_line(file);
    return line && strcmp(line, end_of_table) != 0 ? line : NULL;
}
