page:
  title: Aprende la botifarra
  pitch: >-
    Cuatro jugadores, dos parejas y cuarenta y ocho cartas. Sigue las lecciones en orden, o elige
    una.
  allLessons: Todas las lecciones
  lessonNav: Lecciones
  noSuchLesson: Esa lección no existe. Estas son las que hay.
  nextLesson: 'Siguiente: {title}'
  play: Juega una partida
  lessons:
    deck:
      title: La baraja
      blurb: Cuatro palos, y un nueve que manda más que el rey.
    seats:
      title: Los asientos
      blurb: Quién es tu compañero, y quién sale.
    tricks:
      title: ¿Qué carta gana?
      blurb: El orden de las cartas, y qué hace el triunfo.
    legal:
      title: ¿Qué cartas puedo jugar?
      blurb: Cuándo hay que asistir, y cuándo matar.
    count:
      title: Cuenta la mano
      blurb: Cuánto valen vuestras bazas.
    trump:
      title: Elige el triunfo
      blurb: Canta, y después escucha al entrenador.
    doubles:
      title: Los contros
      blurb: Una calculadora para el contro, el recontro y el Sant Vicenç.
    glossary:
      title: Glosario y reglas
      blurb: Las palabras que oirás en la mesa.
  check: Comprobar
  another: Otro
  right: ¡Muy bien!
  wrong: No del todo
  tally: 'Aciertos: {right} de {tried}'
  suit: Palo
  worth:
    zero: Sin puntos
    one: 1 punto
    other: '{count} puntos'
  seat: Asiento {seat}
  dealt: Ha repartido
  declared: Ha cantado
  leads: Sale
  pickPartner: Elige a tu compañero.
  pickLeader: Ahora elige quién sale.
  picked: ¿Lo dejas así?
  startAgain: Empezar de nuevo
  variant: Variante
  variants:
    lliure: Libre
    obligada: Obligada
  opponent: Contrario
  onTheTable: Las cartas jugadas hasta ahora
  yourHand: Tus cartas
  markAll: 'Tus cartas: marca todas las que puedes jugar.'
  allowed: Se puede jugar
  forbidden: No se puede jugar
  overlooked: Se puede jugar, y no la has marcado
  missed: 'Te faltaba marcar: {cards}.'
  trick: Baza {trick}
  trickWorth: '{points} con la baza'
  showValues: Mostrar los puntos de las cartas
  yourCount: Vuestros puntos
  source: Cartas
  sources:
    dealt: Una mano al azar
    own: Mis cartas
  delegated: Ha repartido mi compañero, y ha delegado en mí
  pickTwelve: 'Elige tus doce cartas: llevas {picked}.'
  clear: Borrar
  whatCall: ¿Qué cantas?
  delegate: delegar
  coachAgrees: El entrenador está de acuerdo
  coachPrefers: 'El entrenador elige: {call}'
  yourCall: tu elección
  coachCall: la del entrenador
  gainHelp: >-
    Cada cifra es lo que podéis esperar anotaros con esa elección, menos lo que pueden esperar los
    contrarios.
  inFavour: A favor
  against: En contra
  dealAgain: Repartir de nuevo
  yourPoints: Los puntos de tu pareja
  onePointLess: Un punto menos
  onePointMore: Un punto más
  played: La mano se ha jugado
  withTrumps: Con triunfo
  doubling: Los contros multiplican por
  lastDouble: El último contro
  noDouble: Sin contro
  weScore: Anotamos {points}
  theyScore: Anotan {points}
  nobodyScores: No anota nadie
  search: Busca una palabra
  nothingFound: Esa palabra no aparece en ningún sitio.
  found:
    one: 1 entrada
    other: '{count} entradas'
  glossary: Glosario
  rules: Las reglas
