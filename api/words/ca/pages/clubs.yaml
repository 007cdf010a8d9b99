common:
  found: Funda un club
  all: Tots els clubs
  rules: Regles de les seves taules
  menu: Les pàgines del club
  members:
    one: 1 membre
    other: '{count} membres'
  sections:
    home: Club
    chat: Xat
    ranking: Rànquing
    members: Membres
    settings: Opcions
  ways:
    open: Obert
    request: Amb sol·licitud
    invitation: Amb invitació
  statuses:
    organiser: Organitza
    member: Membre
    requested: Sol·licitud enviada
    barred: Entrada vetada

directory:
  title: Clubs
  pitch: Un club té les seves taules, les seves regles, el seu xat i el seu rànquing.
  mine: Els teus clubs
  noneOfMine: Encara no ets de cap club.
  all: Troba un club
  search: El seu nom
  noneFound: Cap club no té això al nom.
  noneYet: Encara no hi ha cap club. Funda el primer!
  invited: Invitació
  requests:
    one: 1 sol·licitud
    other: '{count} sol·licituds'
  unread:
    one: 1 de nou
    other: '{count} de nous'

home:
  about: Sobre el club
  organisers: Organització
  share: Comparteix

membership:
  states:
    open: Tothom pot entrar en aquest club.
    request: Algú de l’organització t’ha d’acceptar.
    invitation: En aquest club només s’hi entra amb invitació.
    requested: Has demanat d’entrar-hi. L’organització et respondrà.
    invited: Et conviden a entrar en aquest club.
    barred: No pots entrar en aquest club.
  join:
    open: Entra al club
    request: Demana d’entrar-hi
    invited: Accepta
  withdraw:
    requested: Retira la sol·licitud
    invited: Rebutja
  leave: Surt del club
  leaveQuestion: Vols sortir de {name}?
  lastMember: No hi queda ningú més, i el club desapareixerà per sempre.

tables:
  title: Les taules del club
  none: Ara no hi juga ningú. Només els membres veuen aquestes taules.
  create: Obre una taula

championships:
  title: Campionats
  none: El club encara no n’ha fet cap.
  create: Organitza un campionat
  statuses:
    open: Per començar
    running: En joc
    finished: Acabat

ranking:
  season: Temporada
  seasonSince: Temporada {number} ({date})
  show: Rànquing de
  of:
    members: Membres
    pairs: Parelles
  none: Cap partida no ha comptat en aquesta temporada.
  explained: >-
    Compten les partides començades per quatre membres a les taules del club. Manen les victòries
    (un empat en val mitja) i després la diferència de punts. Qui deixa una partida la perd.
  games:
    one: 1 partida
    other: '{count} partides'
  wins:
    one: 1 victòria
    other: '{count} victòries'
  draws:
    one: 1 empat
    other: '{count} empats'
  difference: '{points} punts'
  start: Comença una temporada nova
  startQuestion: Vols començar la temporada {number}?
  startEffects: >-
    El rànquing d’aquesta temporada es guarda tal com està, i tothom torna a començar de zero.

members:
  requests: Demanen d’entrar
  invite: Convida algú
  searchPlayers: El nom d’un jugador
  inviteNamed: Convida {name}
  invited: Has convidat {name}.
  isMember: '{name} ja és del club.'
  show: Mostra
  lists:
    members: Membres
    invited: Convidats
    barred: Vetats
  search: Cerca en aquesta llista
  nobody: Ningú.
  acceptNamed: Accepta {name}
  manage: Decideix sobre {name}
  decisions:
    accept: Accepta la sol·licitud
    decline: Rebutja la sol·licitud
    promote: Afegeix a l’organització
    demote: Treu de l’organització
    remove: Treu del club
    bar: Veta-li l’entrada
    withdraw: Retira la invitació
    lift: Aixeca el veto

settings:
  needsAccount: Per fundar un club cal un compte, perquè no depengui d’un sol navegador.
  register: Registra’t
  logIn: Entra
  name: Nom
  description: Descripció
  descriptionHint: Qui sou i quan jugueu
  joining: Com s’hi entra
  waysExplained:
    open: Tothom hi entra a l’instant.
    request: La gent ho demana i l’organització l’accepta.
    invitation: Només hi entra qui l’organització convida.
  create: Funda el club
  picture: Imatge
  choosePicture: Tria una imatge
  removePicture: Treu-la
  save: Desa
  saved: Desat.
  close: Tanca el club
  closeQuestion: Vols tancar {name} per sempre?
  closeEffects: >-
    En tancar el club se n’esborren el xat i els rànquings. Les partides queden a l’historial dels
    jugadors.

conduct:
  kinds:
    club: Nom o descripció
    club_picture: Imatge
  remove: Elimina aquest missatge de {name}
  removeQuestion: Vols eliminar aquest missatge per a tothom?
  removeAction: Elimina
