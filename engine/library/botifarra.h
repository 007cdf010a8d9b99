/*
 * libbotifarra: a game of Botifarra for one player and three bots, with no network.
 *
 * The library allocates nothing, does no I/O, reads no clock and has no global state. Different
 * games may be used from different threads at once. No pointer may be NULL unless it says so.
 *
 * Functions and numbers never change. A struct grows only at its end, and travels with its
 * `sizeof`, so a program built with one version of this header works with a later library. Ignore
 * an event whose type you do not know, and take any status but BOTIFARRA_OK as a refusal.
 *
 * docs/offline.md has an example, and the format of a saved game.
 */
#ifndef BOTIFARRA_H
#define BOTIFARRA_H

#include <stddef.h>
#include <stdint.h>

#define BOTIFARRA_VERSION "1.1.0"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

/* A call that is refused changes nothing. */
typedef int32_t botifarra_status;

enum {
    BOTIFARRA_OK = 0,

    BOTIFARRA_NOT_OFFERED = 1, /* a call that is not open now, or a card before play begins */
    BOTIFARRA_NOT_IN_HAND = 2,
    BOTIFARRA_MUST_FOLLOW_SUIT = 3,
    BOTIFARRA_MUST_BEAT = 4, /* an opponent is winning, and another card would win */
    /* In obligada: of that suit only the lowest card may be played or, while the partner is winning
     * the trick, a card with points. */
    BOTIFARRA_MUST_PLAY_LOWEST = 5,

    BOTIFARRA_NOT_YOUR_TURN = 16,
    BOTIFARRA_YOUR_TURN = 17,
    BOTIFARRA_GAME_OVER = 18,
    BOTIFARRA_INVALID_OPTIONS = 19,

    BOTIFARRA_NOT_A_SAVE = 32,
    BOTIFARRA_SAVE_DAMAGED = 33, /* cut short or altered */
    BOTIFARRA_SAVE_TOO_NEW = 34, /* written by a later version of the library */
    BOTIFARRA_SAVE_ILLEGAL = 35  /* intact, but its rules, a deal or an action cannot be */
};

/* A stable code such as "must_follow_suit", to translate; "unknown" for any other number. */
const char *botifarra_status_name(botifarra_status status);

/* ---- Seats, cards and calls ---- */

/* No seat, team, suit or action. */
enum { BOTIFARRA_NONE = -1 };

/* In order of play. Seat % 2 is the team, so the player's is team 0. */
enum {
    BOTIFARRA_SEAT_PLAYER = 0,
    BOTIFARRA_SEAT_RIGHT = 1,
    BOTIFARRA_SEAT_PARTNER = 2,
    BOTIFARRA_SEAT_LEFT = 3
};

enum {
    BOTIFARRA_OROS = 0,
    BOTIFARRA_COPES = 1,
    BOTIFARRA_ESPASES = 2,
    BOTIFARRA_BASTOS = 3,
    BOTIFARRA_NO_TRUMPS = 4
};

/* A card, from 0 to 47 and greater for the stronger of a suit, or one of the calls below. */
typedef int32_t botifarra_action;

enum {
    BOTIFARRA_CALL_OROS = 48, /* add a suit to this to name it */
    BOTIFARRA_CALL_COPES = 49,
    BOTIFARRA_CALL_ESPASES = 50,
    BOTIFARRA_CALL_BASTOS = 51,
    BOTIFARRA_CALL_BOTIFARRA = 52,
    BOTIFARRA_CALL_DELEGATE = 53,
    BOTIFARRA_CALL_PASS = 54,
    BOTIFARRA_CALL_CONTRO = 55,
    BOTIFARRA_CALL_RECONTRO = 56,
    BOTIFARRA_CALL_SANT_VICENC = 57
};

/* The card with this number, 1 to 12, or BOTIFARRA_NONE. */
botifarra_action botifarra_card(int32_t suit, int32_t number);

/* Each is BOTIFARRA_NONE for what is not a card. */
int32_t botifarra_card_suit(botifarra_action card);
int32_t botifarra_card_number(botifarra_action card);
int32_t botifarra_card_points(botifarra_action card);

/* As the server spells it: "9o", "copes", "sant_vicenc". "" for what is not an action. */
const char *botifarra_action_name(botifarra_action action);

/* Reads such a name in any letter case, or gives BOTIFARRA_NONE. */
botifarra_action botifarra_action_named(const char *name);

/* ---- Starting ---- */

enum { BOTIFARRA_LLIURE = 0, BOTIFARRA_OBLIGADA = 1 };

enum {
    BOTIFARRA_SANT_VICENC_ALWAYS = 0,
    BOTIFARRA_SANT_VICENC_SUITS_ONLY = 1,
    BOTIFARRA_SANT_VICENC_NEVER = 2
};

enum { BOTIFARRA_DOUBLING_2_4_8 = 0, BOTIFARRA_DOUBLING_2_3_4 = 1 };

enum { BOTIFARRA_BOT_BEGINNER = 1, BOTIFARRA_BOT_CLUB = 2, BOTIFARRA_BOT_EXPERT = 3 };

enum { BOTIFARRA_MIN_TARGET = 31, BOTIFARRA_MAX_TARGET = 301, BOTIFARRA_MAX_HANDS = 999 };

enum { BOTIFARRA_MAX_FIXED_HANDS = 100, BOTIFARRA_MAX_EXTRA_HANDS = 10 };

/* Zero is the default of every field, now and later. docs/rules.md explains them. */
typedef struct botifarra_options {
    int32_t variant;
    int32_t target; /* 0 for 101 */
    int32_t sant_vicenc;
    int32_t doubling;
    int32_t max_hands;     /* 0 for no limit */
    int32_t blind_partner; /* 0 or 1 */
    int32_t bot_level;     /* 0 for BOTIFARRA_BOT_CLUB */
    int32_t carrego;       /* 0, or 1 in obligada */
    int32_t fixed_hands;   /* so many, whatever the score: `target` and `max_hands` are then 0 */
    int32_t extra_hands;   /* after a tie */
} botifarra_options;

/*
 * A game lives in botifarra_game_size() bytes of yours, aligned as malloc() aligns. It holds no
 * pointers and needs no clean-up: copy the bytes to keep a position, free them when done. Use
 * them only after botifarra_start() or botifarra_restore() has succeeded on them.
 */
typedef struct botifarra_game botifarra_game;

size_t botifarra_game_size(void);

/*
 * Begins a game, and deals its first hand. `options` may be NULL for the defaults. The seed fixes
 * every deal, so take it from the system's random source.
 */
botifarra_status botifarra_start(botifarra_game *game, const botifarra_options *options,
                                 size_t options_size, uint64_t seed);

/* With the defaults filled in. */
void botifarra_get_options(const botifarra_game *game, botifarra_options *options,
                           size_t options_size);

/* ---- What the player sees ---- */

enum {
    BOTIFARRA_PHASE_DECLARING = 0,
    BOTIFARRA_PHASE_DOUBLING = 1,
    BOTIFARRA_PHASE_PLAYING = 2,
    BOTIFARRA_PHASE_BETWEEN_HANDS = 3,
    BOTIFARRA_PHASE_FINISHED = 4
};

/* These two never grow. */
typedef struct botifarra_move {
    int32_t seat;
    botifarra_action action;
} botifarra_move;

typedef struct botifarra_trick {
    int32_t count;
    int32_t winner;          /* the seat that took it or is winning it; BOTIFARRA_NONE if empty */
    botifarra_move moves[4]; /* in the order played */
} botifarra_trick;

/* Pairs are team 0's, then team 1's. */
typedef struct botifarra_view {
    int32_t phase;
    int32_t turn; /* the seat to act, or BOTIFARRA_NONE */
    int32_t score[2];
    int32_t winner; /* a team; BOTIFARRA_NONE until the end, and for a draw */

    int32_t hand_number; /* from 1 */
    int32_t dealer;
    int32_t declarer;   /* BOTIFARRA_NONE until a trump is named */
    int32_t trump;      /* a suit or BOTIFARRA_NO_TRUMPS; BOTIFARRA_NONE until then */
    int32_t multiplier; /* as it stands */
    int32_t call_count;
    botifarra_move calls[8];

    int32_t card_count;         /* 0 for a blind partner, until the dealer has spoken */
    botifarra_action cards[12]; /* suit by suit, each from its strongest down */
    int32_t legal_count;        /* 0 unless it is the player's turn */
    botifarra_action legal[12];

    botifarra_trick trick;          /* the one in play */
    botifarra_trick last_tricks[2]; /* the last that each team took in this hand */
    int32_t tricks_won[2];
    int32_t points[2]; /* of the hand's 72; 0 until it is over */
    int32_t scored[2]; /* what those added to the score */
} botifarra_view;

void botifarra_get_view(const botifarra_game *game, botifarra_view *view, size_t view_size);

/* A line of the score sheet. The fields are the view's, once that hand was over. */
typedef struct botifarra_result {
    int32_t dealer;
    int32_t declarer;
    int32_t trump;
    int32_t multiplier;
    int32_t points[2];
    int32_t scored[2];
} botifarra_result;

/* Hands count from 1. Returns 1, or 0 if that hand has not been scored. */
int32_t botifarra_get_result(const botifarra_game *game, int32_t hand_number,
                             botifarra_result *result, size_t result_size);

/* ---- Playing ---- */

/* What botifarra_act() would answer, without acting. */
botifarra_status botifarra_check(const botifarra_game *game, botifarra_action action);

/* Makes the player's call, or plays their card. */
botifarra_status botifarra_act(botifarra_game *game, botifarra_action action);

/*
 * Does one thing that is not the player's to do: a bot acts, or the next hand is dealt. Call it,
 * at the pace of your animations, until it answers BOTIFARRA_YOUR_TURN or BOTIFARRA_GAME_OVER.
 */
botifarra_status botifarra_step(botifarra_game *game);

/* ---- Hints ---- */

/*
 * It never grows. The figures are in hundredths of a point, for the player's team, and are means
 * over many deals of the cards that the player does not see.
 */
typedef struct botifarra_appraisal {
    botifarra_action action;
    int32_t points; /* of the hand's 72, with those already taken */
    int32_t gain;   /* its score for the hand less the other team's, with the multiplier */
    int32_t error;  /* the standard error of the difference between this gain and the first's */
} botifarra_appraisal;

typedef struct botifarra_advice {
    int32_t count;                   /* 0 unless it is the player's turn */
    botifarra_appraisal options[12]; /* every legal action: the hint, and then by gain */
} botifarra_advice;

/*
 * These are the coach's search with the player's view, whatever the bots' level. Each takes some
 * tens of milliseconds, and give the same answer until the game moves on.
 */
void botifarra_get_advice(const botifarra_game *game, botifarra_advice *advice, size_t advice_size);

/* BOTIFARRA_NONE unless it is the player's turn. */
botifarra_action botifarra_hint(const botifarra_game *game);

enum { BOTIFARRA_CATALAN = 0, BOTIFARRA_SPANISH = 1, BOTIFARRA_ENGLISH = 2 };

/* It never grows. Both strings are UTF-8, and end in a zero. docs/coach.md lists the codes. */
typedef struct botifarra_phrase {
    int32_t in_favour; /* 0 for a reason against the action */
    char code[32];
    char text[256];
} botifarra_phrase;

/* How an option stands to the hint. */
enum {
    BOTIFARRA_STANDING_CHOICE = 0,
    BOTIFARRA_STANDING_TIED = 1,
    BOTIFARRA_STANDING_CLOSE = 2,
    BOTIFARRA_STANDING_WORSE = 3,
    BOTIFARRA_STANDING_RISKIER = 4
};

/* These three never grow. */
typedef struct botifarra_option {
    botifarra_appraisal appraisal;
    int32_t standing;
    int32_t reason_count;
    /* The weightiest first. For any but the hint, the first says why the hint is preferred. */
    botifarra_phrase reasons[12];
} botifarra_option;

typedef struct botifarra_holder {
    botifarra_action card; /* an unseen manilla or as */
    int32_t percent[4];    /* that each seat has it: 0 or 100 only if the rules make it certain */
} botifarra_holder;

typedef struct botifarra_deduction {
    botifarra_phrase phrase;
    int32_t seat;
    int32_t holds; /* 1 if it holds all the cards, and 0 if none of them */
    int32_t card_count;
    botifarra_action cards[12];
    int32_t trick;           /* from 1, where it showed; this and the next are NONE if it holds */
    botifarra_action played; /* in that trick */
} botifarra_deduction;

/* It takes 65 KB. */
typedef struct botifarra_explanation {
    botifarra_phrase instruction; /* "Lead the 4 of cups." */
    botifarra_phrase summary;     /* the hint, against its rival */
    botifarra_action rival;       /* the best real alternative, or BOTIFARRA_NONE */
    int32_t option_count;
    botifarra_option options[12]; /* as in botifarra_advice, so the first is the hint */
    int32_t holder_count;
    botifarra_holder holders[8];
    int32_t deduction_count;
    botifarra_deduction deductions[60]; /* what the rules make certain about the other seats */
} botifarra_explanation;

/*
 * All that the coach can say of the player's turn, from one search. It refuses any other moment as
 * botifarra_act() does, and an unknown language as BOTIFARRA_INVALID_OPTIONS.
 */
botifarra_status botifarra_explain(const botifarra_game *game, int32_t language,
                                   botifarra_explanation *explanation, size_t explanation_size);

/* ---- What just happened ---- */

enum {
    BOTIFARRA_EVENT_DEALT = 1,       /* `seat` dealt */
    BOTIFARRA_EVENT_ACTED = 2,       /* `seat` did `action` */
    BOTIFARRA_EVENT_CARDS_SHOWN = 3, /* the player, a blind partner, may now look */
    BOTIFARRA_EVENT_TRICK_WON = 4,   /* `seat` took `points`; the trick is in `last_tricks` */
    BOTIFARRA_EVENT_HAND_SCORED = 5, /* the view has `points`, `scored` and `score` */
    BOTIFARRA_EVENT_GAME_OVER = 6    /* the view has `winner` */
};

/* A field that its type does not name is BOTIFARRA_NONE. */
typedef struct botifarra_event {
    int32_t type;
    int32_t seat;
    botifarra_action action;
    int32_t points;
} botifarra_event;

/*
 * Gives the events of the last start, act or step, from index 0; a restored game has those that
 * it had when saved. Returns 1, or 0 when there are no more.
 */
int32_t botifarra_get_event(const botifarra_game *game, int32_t index, botifarra_event *event,
                            size_t event_size);

/* ---- Saving ---- */

/*
 * Returns the length of the saved game, which is never above botifarra_game_size(), and writes it
 * if it fits. `bytes` may be NULL with a capacity of 0. It holds every seat's cards: never show it.
 */
size_t botifarra_save(const botifarra_game *game, void *bytes, size_t capacity);

/* Replays a saved game. Any bytes are safe to pass. */
botifarra_status botifarra_restore(botifarra_game *game, const void *bytes, size_t length);

enum {
    BOTIFARRA_SAME = 0,
    BOTIFARRA_AHEAD = 1,  /* it has all that the other has, and more */
    BOTIFARRA_BEHIND = 2, /* the other has all that it has, and more */
    BOTIFARRA_DIVERGED = 3
};

/* How `game` stands to `other`: whether a conflict between two devices needs the player. */
int32_t botifarra_compare(const botifarra_game *game, const botifarra_game *other);

#ifdef __cplusplus
}
#endif

#endif
