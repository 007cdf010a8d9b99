# The exercises, and why their answers are right. Each key is a code of the API.
# {winning} and {card} are cards with their articles, and {led} is the suit that was led.

# The questions.
partner_and_leader: >-
  The seats run from 0 to 3, to the right. You are in seat {you}, seat {dealer} dealt and seat
  {declarer} declared. Who is your partner, and who leads?
which_card_wins: Which card wins the trick?
which_cards_are_legal: It is your turn. Which cards may you play?
how_many_points: These are the tricks that your team took. How many points do you have?

# What a player must do, while {winning} is ahead.
duty:
  lead: 'You lead: play any card.'
  follow_and_beat: >-
    An opponent is winning with {winning}. You must follow with {led} and, as you can, beat it.
  trump: >-
    An opponent is winning with {winning} and you have no {led}: you must beat it with a trump.
  follow_partner: >-
    Your partner is winning with {winning}. You must follow with {led}, but need not beat it.
  follow: You must follow with {led}. None of yours can win, so any of them will do.
  free_with_partner: >-
    You have no {led} and your partner is winning: play any card. You need not trump.
  free: 'You have no {led} and cannot win: play any card.'
  carrego: >-
    You cannot win, but your partner is still to play. With carrego you may play either of your two
    cards of the suit.
  lowest_or_counting: >-
    Your partner is winning. In obligada you must play a counting card or the lowest of the suit:
    {led} if you have any, or else the suit you like.
  lowest: >-
    You cannot win. In obligada you must play the lowest card of the suit: {led} if you have any, or
    else the suit you like.

# Why {card} may not be played. The last has the code `must_play_lowest` too.
objection:
  must_follow_suit: 'You may not play {card}: you have {led}, and must follow suit.'
  must_beat: 'You may not play {card}: an opponent is winning with {winning}, and you can beat it.'
  must_play_lowest: >-
    You may not play {card}: this is obligada, and you have a lower card of that suit.
  lowest_or_counting: >-
    You may not play {card}: this is obligada, it is worth no points, and you have a lower card of
    that suit.

# The count of a hand.
cards_and_tricks: >-
  The cards add up to {cards} (manilla 5, ace 4, king 3, knight 2, jack 1) and each trick is worth
  one more: {cards} + {tricks} = {points}.

# {points} are those of the team that has more.
score:
  over_half: >-
    You score the points over 36, times the multiplier: ({points} − 36) × {multiplier} = {scored}.
  under_half: >-
    You did not pass 36, so your opponents score: ({points} − 36) × {multiplier} = {scored}.
  tie: 'It is 36 each: nobody scores.'

# The seats.
partner_opposite: Your partner sits opposite you, in seat {seat}.
right_of_dealer: "Whoever declared, the player on the dealer's right leads: seat {seat}."
