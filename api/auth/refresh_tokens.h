/*
 * A login's one chain of refresh tokens. Using a token leaves good only that token, its siblings
 * (those given for the same parent) and the children of any of them. So a client whose reply was
 * lost may ask again, and of two racing replies either may be kept; but of two holders who both go
 * on, the second to get two refreshes past the fork is noticed.
 */
#ifndef API_AUTH_REFRESH_TOKENS_H
#define API_AUTH_REFRESH_TOKENS_H

#include "api/db/db.h"
#include "engine/table/table.h"

/* The tokens that a login is being given. Its text is in the work's arena. */
struct grant {
    struct id user;
    struct id session;
    bool guest;       /* set by refresh_token_find() */
    const char *root; /* of the device's lineage; NULL to begin one */
    const char *refresh_token;
    const char *sealed_root; /* for the access token to carry; it opens nothing */
};

/* Gives grant->session one more token, as a sibling of its newest. Refused during a ban. */
enum error refresh_token_add(struct work *work, struct grant *grant);

/*
 * Locks a token's login, and fills in the grant's user, session and root, even during a ban.
 * ERROR_REFRESH_TOKEN_REUSED, which fills them in too, means that the chain has left it behind.
 */
enum error refresh_token_find(struct work *work, const char *token, struct grant *grant);

/* The same, and then gives the token a child. */
enum error refresh_token_exchange(struct work *work, const char *token, struct grant *grant);

/*
 * The root in a grant's `sealed_root`, for a token that is given to the holder of an access token.
 * NULL if there is none, and on failure.
 */
const char *refresh_token_root(struct work *work, const char *sealed_root);

#endif
