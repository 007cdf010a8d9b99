page:
  title: Botifarra del día
  number: N.º {number}
  pitch: Cinco bazas, las mismas para todos, y un solo intento al día.
  past: 'Un día pasado: se corrige, pero no cuenta para la racha.'
  yesterdays: Estas son las bazas de ayer. Aún cuentan hasta el {time}.
  days: Otros días
  dayBefore: El día anterior
  dayAfter: El día siguiente
  trickOf: Baza {trick} de {tricks}
  trick: Baza {trick}
  question: ¿Qué carta gana?
  back: Atrás
  next: Siguiente
  finish: Ver el resultado
  help: ¿Nunca has jugado? Cómo se gana una baza
  score: '{score} de {tricks}'

  praise:
    - Nadie nace enseñado. Abajo tienes los motivos.
    - ¡Por algo se empieza! Abajo tienes los motivos.
    - Hoy las cartas tenían trampa.
    - Más aciertos que fallos.
    - Solo se te ha escapado una.
    - Perfecto. Al café invita la casa.
  late: Ha llegado con el día ya cerrado, y no cuenta para la racha.
  playedBefore: Ya habías jugado este día, y el que cuenta es el primer intento.
  right: Acierto
  wrong: Fallo
  streak: Días seguidos
  bestStreak: Mejor racha
  players: Han jugado
  distribution: Cómo les ha ido a todos
  you: tú
  rank: 'Tu puesto: {rank} de {players}'
  guestRank: 'Tu puesto, contando a los invitados: {rank} de {players}'
  dayBoard: Clasificación del día
  streakBoard: Las rachas más largas
  share: Compartir
  nextIn: Cinco bazas nuevas dentro de
  playNew: Jugar las cinco bazas nuevas
  reasons: Baza a baza
  playGame: Juega una partida
  learn: Aprende a jugar
