common:
  found: Fundar un club
  all: Todos los clubes
  rules: Reglas de sus mesas
  menu: Las páginas del club
  members:
    one: 1 miembro
    other: '{count} miembros'
  sections:
    home: Club
    chat: Chat
    ranking: Ranking
    members: Miembros
    settings: Ajustes
  ways:
    open: Abierto
    request: Con solicitud
    invitation: Con invitación
  statuses:
    organiser: Organiza
    member: Miembro
    requested: Solicitud enviada
    barred: Entrada vetada

directory:
  title: Clubes
  pitch: Un club tiene sus mesas, sus reglas, su chat y su ranking.
  mine: Tus clubes
  noneOfMine: Aún no eres de ningún club.
  all: Encuentra un club
  search: Su nombre
  noneFound: Ningún club tiene eso en el nombre.
  noneYet: Aún no hay ningún club. ¡Funda el primero!
  invited: Invitación
  requests:
    one: 1 solicitud
    other: '{count} solicitudes'
  unread:
    one: 1 nuevo
    other: '{count} nuevos'

home:
  about: Sobre el club
  organisers: Organización
  share: Compartir

membership:
  states:
    open: Cualquiera puede entrar en este club.
    request: Alguien de la organización debe aceptarte.
    invitation: En este club solo se entra con invitación.
    requested: Has pedido entrar. La organización te responderá.
    invited: Te invitan a entrar en este club.
    barred: No puedes entrar en este club.
  join:
    open: Entrar en el club
    request: Pedir entrar
    invited: Aceptar
  withdraw:
    requested: Retirar la solicitud
    invited: Rechazar
  leave: Salir del club
  leaveQuestion: ¿Salir de {name}?
  lastMember: No queda nadie más, y el club desaparecerá para siempre.

tables:
  title: Las mesas del club
  none: Ahora no juega nadie. Solo los miembros ven estas mesas.
  create: Abrir una mesa

championships:
  title: Campeonatos
  none: El club aún no ha hecho ninguno.
  create: Organizar un campeonato
  statuses:
    open: Por empezar
    running: En juego
    finished: Terminado

ranking:
  season: Temporada
  seasonSince: Temporada {number} ({date})
  show: Ranking de
  of:
    members: Miembros
    pairs: Parejas
  none: Ninguna partida ha contado en esta temporada.
  explained: >-
    Cuentan las partidas empezadas por cuatro miembros en las mesas del club. Mandan las victorias
    (un empate vale media) y después la diferencia de puntos. Quien deja una partida la pierde.
  games:
    one: 1 partida
    other: '{count} partidas'
  wins:
    one: 1 victoria
    other: '{count} victorias'
  draws:
    one: 1 empate
    other: '{count} empates'
  difference: '{points} puntos'
  start: Empezar una temporada nueva
  startQuestion: ¿Empezar la temporada {number}?
  startEffects: >-
    El ranking de esta temporada se guarda tal como está, y todos vuelven a empezar de cero.

members:
  requests: Piden entrar
  invite: Invitar a alguien
  searchPlayers: El nombre de un jugador
  inviteNamed: Invitar a {name}
  invited: Has invitado a {name}.
  isMember: '{name} ya es del club.'
  show: Mostrar
  lists:
    members: Miembros
    invited: Invitados
    barred: Vetados
  search: Buscar en esta lista
  nobody: Nadie.
  acceptNamed: Aceptar a {name}
  manage: Decidir sobre {name}
  decisions:
    accept: Aceptar la solicitud
    decline: Rechazar la solicitud
    promote: Añadir a la organización
    demote: Quitar de la organización
    remove: Quitar del club
    bar: Vetarle la entrada
    withdraw: Retirar la invitación
    lift: Levantar el veto

settings:
  needsAccount: Para fundar un club hace falta una cuenta, para que no dependa de un solo navegador.
  register: Registrarse
  logIn: Entrar
  name: Nombre
  description: Descripción
  descriptionHint: Quiénes sois y cuándo jugáis
  joining: Cómo se entra
  waysExplained:
    open: Cualquiera entra al instante.
    request: La gente lo pide y la organización la acepta.
    invitation: Solo entra quien la organización invita.
  create: Fundar el club
  picture: Imagen
  choosePicture: Elegir una imagen
  removePicture: Quitarla
  save: Guardar
  saved: Guardado.
  close: Cerrar el club
  closeQuestion: ¿Cerrar {name} para siempre?
  closeEffects: >-
    Al cerrar el club se borran su chat y sus rankings. Las partidas quedan en el historial de sus
    jugadores.

conduct:
  kinds:
    club: Nombre o descripción
    club_picture: Imagen
  remove: Eliminar este mensaje de {name}
  removeQuestion: ¿Eliminar este mensaje para todos?
  removeAction: Eliminar
