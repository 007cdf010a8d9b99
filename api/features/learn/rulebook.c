#include "api/features/learn/rulebook.h"

#include <stdlib.h>

#include "api/base/memory.h"
#include "api/base/phrase.h"
#include "engine/rules/action.h"
#include "engine/rules/trick.h"

struct entry {
    const char *code;
    const char *title[LANGUAGE_COUNT];
    const char *text[LANGUAGE_COUNT];
};

static const struct entry sections[] = {
    {"players",
     {"Els jugadors", "Los jugadores", "The players"},
     {"Hi juguen quatre persones, en dues parelles. Els companys seuen l'un davant de l'altre, "
      "i el torn passa cap a la dreta. No es poden fer senyes.",
      "Juegan cuatro personas, en dos parejas. Los compañeros se sientan frente a frente, y el "
      "turno pasa hacia la derecha. No se pueden hacer señas.",
      "Four people play, in two teams. Partners sit opposite each other, and the turn passes to"
      " the right. Signals are not allowed."}},
    {"cards",
     {"Les cartes", "Las cartas", "The cards"},
     {"La baralla té 48 cartes: oros, copes, espases i bastos, de l'1 al 12. A cada pal mana el"
      " 9 (la manilla), i després venen l'as, el rei, el cavall, la sota i del 8 al 2. Les cinc"
      " primeres valen 5, 4, 3, 2 i 1 punts.",
      "La baraja tiene 48 cartas: oros, copas, espadas y bastos, del 1 al 12. En cada palo "
      "manda el 9 (la manilla), y le siguen el as, el rey, el caballo, la sota y del 8 al 2. "
      "Las cinco primeras valen 5, 4, 3, 2 y 1 puntos.",
      "The deck has 48 cards: coins, cups, swords and clubs, from 1 to 12. The 9 (the manilla) "
      "heads each suit, followed by the ace, king, knight, jack, and 8 down to 2. The first "
      "five are worth 5, 4, 3, 2 and 1 points."}},
    {"dealing",
     {"Repartir", "Repartir", "Dealing"},
     {"Es donen dotze cartes a cadascú, de quatre en quatre, començant per la dreta de qui "
      "reparteix. La mà següent la reparteix el jugador de la seva dreta.",
      "Se dan doce cartas a cada uno, de cuatro en cuatro, empezando por la derecha de quien "
      "reparte. La mano siguiente la reparte el jugador de su derecha.",
      "Each player gets twelve cards, four at a time, starting on the dealer's right. The "
      "player on the dealer's right deals the next hand."}},
    {"declaring",
     {"Cantar", "Cantar", "Declaring"},
     {"Qui reparteix tria el pal de trumfo, canta botifarra (sense trumfo) o delega en el "
      "company, que llavors ha de triar. Amb un pal llarg i fort, canta'l; amb força a tots els"
      " pals, botifarra; sense res de bo, delega.",
      "Quien reparte elige el palo de triunfo, canta botifarra (sin triunfo) o delega en su "
      "compañero, que entonces debe elegir. Con un palo largo y fuerte, cántalo; con fuerza en "
      "todos, botifarra; sin nada bueno, delega.",
      "The dealer names a trump suit, calls botifarra (no trumps), or delegates to their "
      "partner, who must then choose. Name a long, strong suit; call botifarra with strength "
      "everywhere; delegate with nothing much."}},
    {"doubling",
     {"Contrar", "Contrar", "Doubling"},
     {"Els contraris de qui ha cantat poden dir contro. L'altra parella pot respondre amb un "
      "recontro, i els primers, amb un Sant Vicenç. La mà passa a valer per 2, per 4 i per 8; "
      "en alguns llocs, per 2, per 3 i per 4.",
      "Los contrarios de quien ha cantado pueden decir contro. La otra pareja puede responder "
      "con un recontro, y los primeros, con un Sant Vicenç. La mano pasa a valer por 2, por 4 y"
      " por 8; en algunos lugares, por 2, por 3 y por 4.",
      "The declarer's opponents may say contro. The other team may answer with recontro, and "
      "the first with Sant Vicenç. The hand is then worth 2, 4 and 8 times as much; in some "
      "places, 2, 3 and 4 times."}},
    {"tricks",
     {"Les bases", "Las bazas", "Tricks"},
     {"Surt el jugador de la dreta de qui ha repartit, i cadascú juga una carta. Guanya la basa"
      " el trumfo més alt o, si no n'hi ha cap, la carta més alta del pal de sortida. Qui la "
      "guanya surt a la següent.",
      "Sale el jugador de la derecha de quien ha repartido, y cada uno juega una carta. Gana la"
      " baza el triunfo más alto o, si no hay ninguno, la carta más alta del palo de salida. "
      "Quien la gana sale en la siguiente.",
      "The player on the dealer's right leads, and each plays one card. The highest trump wins "
      "the trick or, if there is none, the highest card of the suit led. The winner leads to "
      "the next."}},
    {"legal_cards",
     {"Servir i matar", "Asistir y matar", "Following and beating"},
     {"Si tens cartes del pal de sortida, n'has de jugar una. Si guanya un contrari i el pots "
      "matar sense deixar de servir, ho has de fer; si no tens el pal, amb un trumfo. Mai no "
      "cal matar el company, ni fallar amb un trumfo que no guanya.",
      "Si tienes cartas del palo de salida, debes jugar una. Si gana un contrario y puedes "
      "matar sin dejar de asistir, debes hacerlo; si no tienes el palo, con un triunfo. Nunca "
      "hace falta matar al compañero, ni fallar con un triunfo que no gana.",
      "If you have cards of the suit led, you must play one. If an opponent is winning and you "
      "can beat them while following suit, you must; with none of the suit, you must do so with"
      " a trump if you can. You never have to beat your partner, or to trump a trick that you "
      "cannot win."}},
    {"variants",
     {"Lliure i obligada", "Libre y obligada", "Lliure and obligada"},
     {"Quan no has de matar, a la lliure jugues la carta que vols, sempre que serveixis. A "
      "l'obligada ha de ser la més baixa del seu pal; si guanya el company, també pot ser una "
      "que valgui punts.",
      "Cuando no tienes que matar, en la libre juegas la carta que quieres, siempre que "
      "asistas. En la obligada debe ser la más baja de su palo; si gana el compañero, también "
      "puede ser una que valga puntos.",
      "When you do not have to beat anyone, lliure lets you play any card, so long as you "
      "follow suit. In obligada it must be your lowest of its suit; if your partner is winning,"
      " it may also be a counting card."}},
    {"scoring",
     {"Comptar", "Contar", "Scoring"},
     {"Cada parella suma les cartes que ha guanyat i un punt per basa: en total n'hi ha 72. La "
      "que passa de 36 s'anota la diferència, multiplicada si s'ha contrat, i el doble a "
      "botifarra. Amb empat a 36 no anota ningú.",
      "Cada pareja suma las cartas que ha ganado y un punto por baza: en total hay 72. La que "
      "pasa de 36 se anota la diferencia, multiplicada si se ha contrado, y el doble en "
      "botifarra. Con empate a 36 no anota nadie.",
      "Each team adds up the cards that it won and a point for each trick: there are 72 in all."
      " The team with more than 36 scores the difference, multiplied by any double, and twice "
      "that in botifarra. At 36 each nobody scores."}},
    {"winning",
     {"Guanyar", "Ganar", "Winning"},
     {"Guanya la partida la primera parella que arriba als punts acordats, normalment 101.",
      "Gana la partida la primera pareja que llega a los puntos acordados, normalmente 101.",
      "The first team to reach the agreed score, usually 101, wins the game."}},
};

static const struct entry glossary[] = {
    {"basa",
     {"Basa", "Baza", "Basa (trick)"},
     {"Les quatre cartes d'una ronda, una de cada jugador. Val un punt, a més dels de les "
      "cartes.",
      "Las cuatro cartas de una ronda, una de cada jugador. Vale un punto, además de los de las"
      " cartas.",
      "The four cards of one round, one from each player. It is worth a point besides its "
      "cards."}},
    {"botifarra",
     {"Botifarra", "Botifarra", "Botifarra"},
     {"Una mà sense trumfo, que val el doble. Dona nom al joc.",
      "Una mano sin triunfo, que vale el doble. Da nombre al juego.",
      "A hand with no trumps, which scores double. The game is named after it."}},
    {"contro",
     {"Contro", "Contro", "Contro"},
     {"L'aposta dels contraris de qui ha cantat: la mà val el doble, la guanyi qui la guanyi.",
      "La apuesta de los contrarios de quien ha cantado: la mano vale el doble, la gane quien "
      "la gane.",
      "The bet of the declarer's opponents: the hand scores double, whoever wins it."}},
    {"delegar",
     {"Delegar", "Delegar", "Delegar (to delegate)"},
     {"Deixar que el company triï el trumfo. Només ho pot fer qui reparteix.",
      "Dejar que el compañero elija el triunfo. Solo puede hacerlo quien reparte.",
      "To leave the choice of trump to your partner. Only the dealer may."}},
    {"fallar",
     {"Fallar", "Fallar", "Fallar (to trump)"},
     {"Jugar un trumfo quan no es té el pal de sortida.",
      "Jugar un triunfo cuando no se tiene el palo de salida.",
      "To play a trump when you have none of the suit led."}},
    {"lliure",
     {"Lliure", "Libre", "Lliure (free)"},
     {"La variant occidental: qui no ha de matar tria la carta, sempre que serveixi.",
      "La variante occidental: quien no tiene que matar elige la carta, siempre que asista.",
      "The western variant: a player who need not win chooses their card, so long as it follows"
      " suit."}},
    {"manilla",
     {"Manilla", "Manilla", "Manilla"},
     {"El 9: la carta més alta de cada pal. Val 5 punts.",
      "El 9: la carta más alta de cada palo. Vale 5 puntos.",
      "The 9: the highest card of each suit, worth 5 points."}},
    {"matar",
     {"Matar", "Matar", "Matar (to beat)"},
     {"Jugar una carta que supera la que guanyava la basa.",
      "Jugar una carta que supera a la que ganaba la baza.",
      "To play a card that takes the trick from the one that was winning."}},
    {"obligada",
     {"Obligada", "Obligada", "Obligada (forced)"},
     {"La variant oriental: qui no ha de matar juga la carta més baixa del pal o, si guanya el "
      "company, pot donar-li punts.",
      "La variante oriental: quien no tiene que matar juega la carta más baja del palo o, si "
      "gana su compañero, puede darle puntos.",
      "The eastern variant: a player who need not win plays their lowest of the suit, or may "
      "give points to a partner who is winning."}},
    {"recontro",
     {"Recontro", "Recontro", "Recontro"},
     {"La resposta a un contro, de la parella que ha cantat. Normalment la mà val per 4.",
      "La respuesta a un contro, de la pareja que ha cantado. Normalmente la mano vale por 4.",
      "The declaring team's answer to a contro. It usually makes the hand worth 4 times as "
      "much."}},
    {"sant_vicenc",
     {"Sant Vicenç", "Sant Vicenç", "Sant Vicenç"},
     {"La resposta a un recontro, i l'última aposta. Normalment la mà val per 8. Hi ha taules "
      "que no l'admeten.",
      "La respuesta a un recontro, y la última apuesta. Normalmente la mano vale por 8. Hay "
      "mesas que no lo admiten.",
      "The answer to a recontro, and the last bet. It usually makes the hand worth 8 times as "
      "much. Some tables do not allow it."}},
    {"servir",
     {"Servir", "Asistir", "Servir (to follow suit)"},
     {"Jugar una carta del pal de sortida. És obligatori si se'n té.",
      "Jugar una carta del palo de salida. Es obligatorio si se tiene.",
      "To play a card of the suit led, as you must if you have one."}},
    {"trumfo",
     {"Trumfo", "Triunfo", "Trumfo (trump)"},
     {"El pal triat per a una mà. Qualsevol carta d'aquest pal guanya les dels altres.",
      "El palo elegido para una mano. Cualquier carta de ese palo gana a las de los demás.",
      "The suit chosen for a hand. Any card of it beats those of the other suits."}},
};

static json_t *entries_json(const struct entry *entries, size_t count, enum language language)
{
    json_t *json = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(json, json_pack("{ss ss ss}", "code", entries[i].code, "title",
                                              entries[i].title[language], "text",
                                              entries[i].text[language]));
    return json;
}

static json_t *suits_json(enum language language)
{
    json_t *json = json_array();
    for (enum suit suit = OROS; suit <= BASTOS; suit++) {
        const char *code = action_name(action_declaring(suit));
        json_array_append_new(json, json_pack("{ss ss# ss}", "code", code, "initial", code, 1,
                                              "name", words_for_suit(suit, language).text));
    }
    return json;
}

static json_t *ranks_json(enum language language)
{
    json_t *json = json_array();
    for (int rank = MANILLA; rank >= 0; rank--) {
        card_t card = card_make(OROS, rank);
        int number = (int)strtol(action_name(card), NULL, 10);
        json_array_append_new(json, json_pack("{si ss si}", "number", number, "name",
                                              words_for_rank(rank, language).text, "points",
                                              card_points(card)));
    }
    return json;
}

json_t *rulebook_json(enum language language)
{
    int bare_trick = trick_points(&(struct trick){0});
    return json_pack("{ss so so so si si so}", "language", language_code(language), "sections",
                     entries_json(sections, COUNT_OF(sections), language), "suits",
                     suits_json(language), "ranks", ranks_json(language), "trick_points",
                     bare_trick, "hand_points", HAND_POINTS, "glossary",
                     entries_json(glossary, COUNT_OF(glossary), language));
}
