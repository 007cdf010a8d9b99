# The daily challenge.

page:
  title: Botifarra Daily
  number: No. {number}
  pitch: Five tricks, the same for everybody, and one try a day.
  past: 'A past day: it is graded, but adds to no streak.'
  yesterdays: These are yesterday’s tricks. They still count until {time}.
  days: Other days
  dayBefore: The day before
  dayAfter: The day after
  trickOf: Trick {trick} of {tricks}
  trick: Trick {trick}
  question: Which card wins?
  back: Back
  next: Next
  finish: See my result
  help: New to Botifarra? How a trick is won
  score: '{score} out of {tricks}'

  # For each score, from 0 to 5.
  praise:
    - Everybody starts somewhere. The reasons are below.
    - A start! The reasons are below.
    - The cards set a few traps today.
    - More right than wrong.
    - Only one got past you.
    - Perfect. The coffee is on the house.
  late: This came after the day had closed, so it does not add to your streak.
  playedBefore: You had already played this day, and the first attempt is the one that counts.
  right: Right
  wrong: Wrong
  streak: Days in a row
  bestStreak: Best streak
  players: Have played
  distribution: How everybody did
  you: you
  rank: 'Your rank: {rank} of {players}'
  guestRank: 'Your rank, counting guests: {rank} of {players}'
  dayBoard: The day’s ranking
  streakBoard: Longest streaks
  share: Share
  nextIn: The next five tricks in
  playNew: Play the new five tricks
  reasons: Trick by trick
  playGame: Play a whole game
  learn: Learn the game
