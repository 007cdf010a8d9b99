/* The languages that explanations are written in. */
#ifndef ENGINE_WORDS_LANGUAGE_H
#define ENGINE_WORDS_LANGUAGE_H

enum language { CATALAN, SPANISH, ENGLISH, LANGUAGE_COUNT };

#endif
