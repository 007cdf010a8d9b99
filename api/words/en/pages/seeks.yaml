# Waiting for a rated game.

# On any page.
queue:
  seeking: Looking for a rated game.
  seekingWith: Looking for a rated game with {name}.
  awaitingPartner: Waiting for {name} to agree to be your partner.
  waiting:
    zero: Nobody is waiting now.
    one: One player is waiting.
    other: '{count} players are waiting.'
  stop: Stop waiting
  asksYou: '{name} wants you as their partner in a rated game.'
  inVariant:
    lliure: It would be lliure.
    obligada: It would be obligada.
  accept: Accept
  acceptNamed: Accept to play with {name}
  found: Your rated game is ready
  secondsToCome:
    zero: The time to sit down is over.
    one: You have one second to sit down.
    other: You have {count} seconds to sit down.
  metTooOften: You four have played each other often of late, so this game will move no rating.
  play: Sit down
  decline: Not now
  letDown: Somebody did not come. No rating has moved, and you are first in the queue.
  ended: You are no longer waiting for a rated game.

lobby:
  title: A rated game
  explained: Play with people near your level, alone or as a pair.
  variant: Variant to wait for
  either: Either
  partner: Partner
  anybody: Anybody
  partnersAreFriends: To play as a pair, add your partner as a friend.
  findFriends: Find friends
  seek: Find a game
  meanwhile: Meanwhile you can play the bots or look around. Keep this site open, and we will call you.
  toGame: Go to your game
  register: Create an account to play rated games
