# The rules and the glossary of /v1/rules, in the order of the English. Each key is a code of the API.

section:
  players:
    title: The players
    text: >-
      Four people play, in two teams. Partners sit opposite each other, and the turn passes to the
      right. Signals are not allowed.
  cards:
    title: The cards
    text: >-
      The deck has 48 cards: coins, cups, swords and clubs, from 1 to 12. The 9 (the manilla) heads
      each suit, followed by the ace, king, knight, jack, and 8 down to 2. The first five are worth
      5, 4, 3, 2 and 1 points.
  dealing:
    title: Dealing
    text: >-
      Each player gets twelve cards, four at a time, starting on the dealer's right. The player on
      the dealer's right deals the next hand.
  declaring:
    title: Declaring
    text: >-
      The dealer names a trump suit, calls botifarra (no trumps), or delegates to their partner, who
      must then choose. Name a long, strong suit; call botifarra with strength everywhere; delegate
      with nothing much.
  doubling:
    title: Doubling
    text: >-
      The declarer's opponents may say contro. The other team may answer with recontro, and the
      first with Sant Vicenç. The hand is then worth 2, 4 and 8 times as much; in some places, 2, 3
      and 4 times.
  tricks:
    title: Tricks
    text: >-
      The player on the dealer's right leads, and each plays one card. The highest trump wins the
      trick or, if there is none, the highest card of the suit led. The winner leads to the next.
  legal_cards:
    title: Following and beating
    text: >-
      If you have cards of the suit led, you must play one. If an opponent is winning and you can
      beat them while following suit, you must; with none of the suit, you must do so with a trump
      if you can. You never have to beat your partner, or to trump a trick that you cannot win.
  variants:
    title: Lliure and obligada
    text: >-
      When you do not have to beat anyone, lliure lets you play any card, so long as you follow
      suit. In obligada it must be your lowest of its suit; if your partner is winning, it may also
      be a counting card.
  scoring:
    title: Scoring
    text: >-
      Each team adds up the cards that it won and a point for each trick: there are 72 in all. The
      team with more than 36 scores the difference, multiplied by any double, and twice that in
      botifarra. At 36 each nobody scores.
  winning:
    title: Winning
    text: The first team to reach the agreed score, usually 101, wins the game.

glossary:
  basa:
    title: Basa (trick)
    text: The four cards of one round, one from each player. It is worth a point besides its cards.
  botifarra:
    title: Botifarra
    text: A hand with no trumps, which scores double. The game is named after it.
  contro:
    title: Contro
    text: "The bet of the declarer's opponents: the hand scores double, whoever wins it."
  delegar:
    title: Delegar (to delegate)
    text: To leave the choice of trump to your partner. Only the dealer may.
  fallar:
    title: Fallar (to trump)
    text: To play a trump when you have none of the suit led.
  lliure:
    title: Lliure (free)
    text: >-
      The western variant: a player who need not win chooses their card, so long as it follows suit.
  manilla:
    title: Manilla
    text: 'The 9: the highest card of each suit, worth 5 points.'
  matar:
    title: Matar (to beat)
    text: To play a card that takes the trick from the one that was winning.
  obligada:
    title: Obligada (forced)
    text: >-
      The eastern variant: a player who need not win plays their lowest of the suit, or may give
      points to a partner who is winning.
  recontro:
    title: Recontro
    text: The declaring team's answer to a contro. It usually makes the hand worth 4 times as much.
  sant_vicenc:
    title: Sant Vicenç
    text: >-
      The answer to a recontro, and the last bet. It usually makes the hand worth 8 times as much.
      Some tables do not allow it.
  servir:
    title: Servir (to follow suit)
    text: To play a card of the suit led, as you must if you have one.
  trumfo:
    title: Trumfo (trump)
    text: The suit chosen for a hand. Any card of it beats those of the other suits.
