page:
  title: Aprèn la botifarra
  pitch: >-
    Quatre jugadors, dues parelles i quaranta-vuit cartes. Fes les lliçons en ordre, o tria-ne una.
  allLessons: Totes les lliçons
  lessonNav: Lliçons
  noSuchLesson: Aquesta lliçó no existeix. Aquí tens les que hi ha.
  nextLesson: 'Següent: {title}'
  play: Juga una partida
  lessons:
    deck:
      title: La baralla
      blurb: Quatre pals, i un nou que mana més que el rei.
    seats:
      title: Els seients
      blurb: Qui és el teu company, i qui surt.
    tricks:
      title: Quina carta guanya?
      blurb: L’ordre de les cartes, i què fa el trumfo.
    legal:
      title: Quines cartes puc jugar?
      blurb: Quan cal servir, i quan cal matar.
    count:
      title: Compta la mà
      blurb: Què valen les vostres bases.
    trump:
      title: Tria el trumfo
      blurb: Canta, i després escolta l’entrenador.
    doubles:
      title: Els contros
      blurb: Una calculadora per al contro, el recontro i el Sant Vicenç.
    glossary:
      title: Glossari i regles
      blurb: Les paraules que sentiràs a taula.
  check: Comprova
  another: Un altre
  right: Molt bé!
  wrong: No ben bé
  tally: 'Encerts: {right} de {tried}'
  suit: Pal
  worth:
    zero: Cap punt
    one: 1 punt
    other: '{count} punts'
  seat: Seient {seat}
  dealt: Ha repartit
  declared: Ha cantat
  leads: Surt
  pickPartner: Tria el teu company.
  pickLeader: Ara tria qui surt.
  picked: Ho deixes així?
  startAgain: Torna a començar
  variant: Variant
  variants:
    lliure: Lliure
    obligada: Obligada
  opponent: Contrari
  onTheTable: Les cartes jugades fins ara
  yourHand: Les teves cartes
  markAll: 'Les teves cartes: marca totes les que pots jugar.'
  allowed: Es pot jugar
  forbidden: No es pot jugar
  overlooked: Es pot jugar, i no l’has marcada
  missed: 'Et faltava marcar: {cards}.'
  trick: Basa {trick}
  trickWorth: '{points} amb la basa'
  showValues: Mostra els punts de les cartes
  yourCount: Els vostres punts
  source: Cartes
  sources:
    dealt: Una mà a l’atzar
    own: Les meves cartes
  delegated: Ha repartit el company, i m’ha delegat
  pickTwelve: 'Tria les teves dotze cartes: en portes {picked}.'
  clear: Esborra
  whatCall: Què cantes?
  delegate: delegar
  coachAgrees: L’entrenador hi està d’acord
  coachPrefers: 'L’entrenador tria: {call}'
  yourCall: la teva tria
  coachCall: la de l’entrenador
  gainHelp: >-
    Cada xifra és el que podeu esperar anotar-vos amb aquella tria, menys el que poden esperar els
    contraris.
  inFavour: A favor
  against: En contra
  dealAgain: Torna a repartir
  yourPoints: Els punts de la teva parella
  onePointLess: Un punt menys
  onePointMore: Un punt més
  played: La mà s’ha jugat
  withTrumps: Amb trumfo
  doubling: Els contros multipliquen per
  lastDouble: L’últim contro
  noDouble: Sense contro
  weScore: Anotem {points}
  theyScore: Anoten {points}
  nobodyScores: No anota ningú
  search: Busca una paraula
  nothingFound: Aquesta paraula no surt enlloc.
  found:
    one: 1 entrada
    other: '{count} entrades'
  glossary: Glossari
  rules: Les regles
