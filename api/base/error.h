/* The one list of errors, for REST and the socket alike. A code, once released, never changes. */
#ifndef API_BASE_ERROR_H
#define API_BASE_ERROR_H

/* clang-format off */
#define ERRORS(X) \
    X(INVALID_JSON,           400, "invalid_json",           "That is not JSON") \
    X(INVALID_REQUEST,        400, "invalid_request",        "The request is not valid") \
    X(INVALID_USERNAME,       400, "invalid_username",       "That cannot be a username") \
    X(MISSING_TOKEN,          401, "missing_token",          "An access token is needed") \
    X(INVALID_TOKEN,          401, "invalid_token",          "The access token is not valid") \
    X(TOKEN_EXPIRED,          401, "token_expired",          "The access token has expired") \
    X(SESSION_ENDED,          401, "session_ended",          "This login has ended") \
    X(INVALID_CREDENTIALS,    401, "invalid_credentials",    "Wrong username or password") \
    X(INVALID_REFRESH_TOKEN,  401, "invalid_refresh_token",  "The refresh token is not valid") \
    X(REFRESH_TOKEN_REUSED,   401, "refresh_token_reused",   "The refresh token was replayed") \
    X(NOT_SEATED,             403, "not_seated",             "You have no seat at this table") \
    X(NOT_HOST,               403, "not_host",               "Only the host may do that") \
    X(NOT_FOUND,              404, "not_found",              "There is nothing here") \
    X(TABLE_NOT_FOUND,        404, "table_not_found",        "There is no such table") \
    X(GAME_NOT_FOUND,         404, "game_not_found",         "There is no such game") \
    X(METHOD_NOT_ALLOWED,     405, "method_not_allowed",     "That method is not allowed here") \
    X(USERNAME_TAKEN,         409, "username_taken",         "That username is taken") \
    X(ALREADY_REGISTERED,     409, "already_registered",     "This account is not a guest") \
    X(TABLE_FULL,             409, "table_full",             "The table is full") \
    X(SEAT_TAKEN,             409, "seat_taken",             "That seat is taken") \
    X(ALREADY_STARTED,        409, "already_started",        "The game has started") \
    X(ALREADY_CUT,            409, "already_cut",            "You have cut this deal") \
    X(STALE_COMMITMENT,       409, "stale_commitment",       "That hand has been dealt") \
    X(TABLE_ENDED,            409, "table_ended",            "The table has ended") \
    X(NOT_FINISHED,           409, "not_finished",           "The game has not finished") \
    X(STALE_TURN,             409, "stale_turn",             "That turn has passed") \
    X(NOT_YOUR_TURN,          409, "not_your_turn",          "It is not your turn") \
    X(ILLEGAL_ACTION,         409, "illegal_action",         "The rules do not allow that action") \
    X(TOO_MANY_TABLES,        409, "too_many_tables",        "That is too many tables at once") \
    X(TOO_MANY_SPECTATORS,    409, "too_many_spectators",    "The table has too many spectators") \
    X(TOO_LARGE,              413, "too_large",              "That is too large") \
    X(URI_TOO_LONG,           414, "uri_too_long",           "The address is too long") \
    X(IDEMPOTENCY_KEY_REUSED, 422, "idempotency_key_reused", "That key was for another request") \
    X(UPGRADE_REQUIRED,       426, "upgrade_required",       "This address is a WebSocket") \
    X(RATE_LIMITED,           429, "rate_limited",           "Too many requests") \
    X(TOO_MANY_SOCKETS,       429, "too_many_sockets",       "Too many sockets are open") \
    X(INTERNAL,               500, "internal",               "The server has a fault") \
    X(DATABASE_UNAVAILABLE,   503, "database_unavailable",   "The database is away") \
    X(BUSY,                   503, "busy",                   "The server is too busy") \
    X(SHUTTING_DOWN,          503, "shutting_down",          "The server is stopping")
/* clang-format on */

#define ERROR_ENUMERATOR(name, status, code, title) ERROR_##name,
enum error { OK, ERRORS(ERROR_ENUMERATOR) ERROR_COUNT };
#undef ERROR_ENUMERATOR

struct error_info {
    int status;
    const char *code;
    const char *title;
};

/* An error and what caused it. All zeros when there is none. */
struct problem {
    enum error error;
    const char *reason; /* a static string that narrows the code, or NULL */
    int retry_after;    /* seconds, or 0 */
    char detail[400];   /* may quote the user, and so be cut short or hold bad UTF-8 */
};

const struct error_info *error_info(enum error error);

/* Fills in the problem and returns its error, for `return fail(...)`. */
enum error fail(struct problem *problem, enum error error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
