# Why a card wins its trick, in the daily challenge and the lessons. Each key is a code of the API.
# {winner} and {decoy} are cards with their articles, and {led} is the suit that was led.

why:
  highest_of_suit_led: >-
    {winner} wins: there is no trump, and it is the highest card of the suit led ({led}).
  only_trump: '{winner} wins: it is the only trump in the trick.'
  highest_trump: '{winner} wins: it is the highest trump in the trick.'

# Why {decoy}, which may look like the winner, is not.
why_not:
  manilla_over_as: '{decoy} is not the top card: the 9, the manilla, is the highest of each suit.'
  low_trump_over_manilla: >-
    {decoy} loses: any trump, however low, beats every card of the other suits.
  wrong_suit: '{decoy} cannot win: it is neither of the suit led ({led}) nor a trump.'
  over_trump: '{decoy} trumped the trick, but {winner} is a higher trump.'
  no_trumps: 'Botifarra has no trumps: only the suit led ({led}) can win.'
