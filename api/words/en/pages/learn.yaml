# The lessons. Their exercises are in program/lessons.yaml.

page:
  title: Learn Botifarra
  pitch: Four players, two teams and forty-eight cards. Take the lessons in order, or pick one.
  allLessons: All lessons
  lessonNav: Lessons
  noSuchLesson: There is no such lesson. These are the ones there are.
  nextLesson: 'Next: {title}'
  play: Play a game
  lessons:
    deck:
      title: The deck
      blurb: Four suits, and a nine that beats the king.
    seats:
      title: The seats
      blurb: Who your partner is, and who plays first.
    tricks:
      title: Which card wins?
      blurb: The order of the cards, and what a trump does.
    legal:
      title: Which cards may I play?
      blurb: When you must follow, and when you must beat.
    count:
      title: Count the hand
      blurb: What your tricks are worth.
    trump:
      title: Choose the trump
      blurb: Make your call, then hear the coach.
    doubles:
      title: The doubles
      blurb: A calculator for contro, recontro and Sant Vicenç.
    glossary:
      title: Glossary and rules
      blurb: The words you will hear at the table.
  check: Check
  another: Another one
  right: That’s right!
  wrong: Not quite
  tally: '{right} right out of {tried}'
  suit: Suit
  worth:
    zero: No points
    one: 1 point
    other: '{count} points'
  seat: Seat {seat}
  dealt: Dealt
  declared: Declared
  leads: Leads
  pickPartner: Choose your partner.
  pickLeader: Now choose who leads.
  picked: Happy with that?
  startAgain: Start again
  variant: Variant
  variants:
    lliure: Lliure
    obligada: Obligada
  opponent: Opponent
  onTheTable: The cards played so far
  yourHand: Your hand
  markAll: 'Your hand: mark every card that you may play.'
  allowed: May be played
  forbidden: May not be played
  overlooked: May be played, and you missed it
  missed: 'You missed: {cards}.'
  trick: Trick {trick}
  trickWorth: '{points} with the trick'
  showValues: Show the cards’ points
  yourCount: Your points
  source: Cards
  sources:
    dealt: A dealt hand
    own: My own cards
  delegated: My partner dealt, and delegated to me
  pickTwelve: 'Choose your twelve cards: {picked} so far.'
  clear: Clear
  whatCall: What do you call?
  delegate: delegate
  coachAgrees: The coach agrees
  coachPrefers: 'The coach’s call: {call}'
  yourCall: your call
  coachCall: coach’s call
  gainHelp: >-
    Each figure is what your team can expect to score with that call, less what the opponents can.
  inFavour: For
  against: Against
  dealAgain: Deal again
  yourPoints: Your team’s points
  onePointLess: One point less
  onePointMore: One point more
  played: The hand was played
  withTrumps: With trumps
  doubling: The doubles multiply by
  lastDouble: The last double
  noDouble: No double
  weScore: We score {points}
  theyScore: They score {points}
  nobodyScores: Nobody scores
  search: Look for a word
  nothingFound: Nothing has that word.
  found:
    one: 1 entry
    other: '{count} entries'
  glossary: Glossary
  rules: The rules
