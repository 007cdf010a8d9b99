# The clubs' pages.

common:
  found: Found a club
  all: All the clubs
  rules: Rules at its tables
  menu: The club’s pages
  members:
    one: 1 member
    other: '{count} members'
  sections:
    home: Club
    chat: Chat
    ranking: Ranking
    members: Members
    settings: Settings
  ways:
    open: Open
    request: On request
    invitation: By invitation
  statuses:
    organiser: Organiser
    member: Member
    requested: Request sent
    barred: Barred

directory:
  title: Clubs
  pitch: A club has its own tables, rules, chat and ranking.
  mine: Your clubs
  noneOfMine: You do not belong to a club yet.
  all: Find a club
  search: Its name
  noneFound: No club has that in its name.
  noneYet: There are no clubs yet. Found the first!
  invited: Invitation
  requests:
    one: 1 request
    other: '{count} requests'
  unread:
    one: 1 new
    other: '{count} new'

home:
  about: About the club
  organisers: Organisers
  share: Share

membership:
  states:
    open: Anybody may join this club.
    request: An organiser must accept you.
    invitation: This club takes only those whom it invites.
    requested: You have asked to join. An organiser will answer.
    invited: You are invited to join this club.
    barred: You cannot join this club.
  join:
    open: Join the club
    request: Ask to join
    invited: Accept
  withdraw:
    requested: Withdraw the request
    invited: Decline
  leave: Leave the club
  leaveQuestion: Leave {name}?
  lastMember: You are its last member, so the club will end for good.

tables:
  title: The club’s tables
  none: Nobody is playing. Only members see these tables.
  create: Open a table

championships:
  title: Championships
  none: The club has held none yet.
  create: Organise a championship
  statuses:
    open: Not begun
    running: Under way
    finished: Finished

ranking:
  season: Season
  seasonSince: Season {number}, from {date}
  show: Ranking of
  of:
    members: Members
    pairs: Pairs
  none: No game has counted in this season.
  explained: >-
    Games that four members began at the club’s tables count. Wins come first, with a draw as half,
    and then the difference in points. Leaving a game loses it.
  games:
    one: 1 game
    other: '{count} games'
  wins:
    one: 1 win
    other: '{count} wins'
  draws:
    one: 1 draw
    other: '{count} draws'
  difference: '{points} points'
  start: Begin a new season
  startQuestion: Begin season {number}?
  startEffects: This season’s ranking is kept as it stands, and everybody starts again from nothing.

members:
  requests: Asking to join
  invite: Invite somebody
  searchPlayers: A player’s name
  inviteNamed: Invite {name}
  invited: You have invited {name}.
  isMember: '{name} is in the club.'
  show: Show
  lists:
    members: Members
    invited: Invited
    barred: Barred
  search: Search this list
  nobody: Nobody.
  acceptNamed: Accept {name}
  manage: Decide about {name}
  decisions:
    accept: Accept the request
    decline: Decline the request
    promote: Make an organiser
    demote: Make a plain member
    remove: Remove from the club
    bar: Bar from the club
    withdraw: Withdraw the invitation
    lift: Lift the bar

settings:
  needsAccount: Founding a club takes an account, so that it does not depend on one browser.
  register: Register
  logIn: Log in
  name: Name
  description: Description
  descriptionHint: Who you are, and when you play
  joining: How people join
  waysExplained:
    open: Anybody joins at once.
    request: People ask, and an organiser accepts them.
    invitation: Only those whom an organiser invites can join.
  create: Found the club
  picture: Picture
  choosePicture: Choose a picture
  removePicture: Remove it
  save: Save
  saved: Saved.
  close: Close the club
  closeQuestion: Close {name} for good?
  closeEffects: >-
    Closing the club deletes its chat and its rankings. Games stay in their players’ histories.

conduct:
  kinds:
    club: Name or description
    club_picture: Picture
  remove: Remove this message from {name}
  removeQuestion: Remove this message for everybody?
  removeAction: Remove
