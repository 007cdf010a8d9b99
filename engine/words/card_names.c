#include "engine/words/card_names.h"

const char *suit_name(enum suit suit, enum language language)
{
    static const char *const names[LANGUAGE_COUNT][SUITS] = {
        {"oros", "copes", "espases", "bastos"},
        {"oros", "copas", "espadas", "bastos"},
        {"coins", "cups", "swords", "clubs"},
    };
    return names[language][suit];
}

const char *suit_preposition(enum suit suit, enum language language)
{
    if (language == ENGLISH)
        return "of ";
    return language == CATALAN && (suit == OROS || suit == ESPASES) ? "d'" : "de ";
}

const char *rank_name(int rank, enum language language)
{
    static const char *const names[LANGUAGE_COUNT][RANKS - SOTA] = {
        {"sota", "cavall", "rei", "as", "manilla"},
        {"sota", "caballo", "rey", "as", "manilla"},
        {"jack", "knight", "king", "ace", "manilla"},
    };
    return names[language][rank - SOTA];
}
