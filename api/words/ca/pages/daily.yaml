page:
  title: Botifarra del dia
  number: Núm. {number}
  pitch: Cinc bases, les mateixes per a tothom, i un sol intent al dia.
  past: 'Un dia passat: es corregeix, però no compta per a la ratxa.'
  yesterdays: Aquestes són les bases d’ahir. Encara compten fins al {time}.
  days: Altres dies
  dayBefore: El dia anterior
  dayAfter: El dia següent
  trickOf: Basa {trick} de {tricks}
  trick: Basa {trick}
  question: Quina carta guanya?
  back: Enrere
  next: Següent
  finish: Mira el resultat
  help: No hi has jugat mai? Com es guanya una basa
  score: '{score} de {tricks}'

  praise:
    - Ningú no neix ensenyat. A sota tens els motius.
    - Per alguna cosa es comença! A sota tens els motius.
    - Avui les cartes tenien trampa.
    - Més encerts que errades.
    - Només se te n’ha escapat una.
    - Perfecte. El cafè el paga la casa.
  late: Ha arribat amb el dia ja tancat, i no compta per a la ratxa.
  playedBefore: Ja havies jugat aquest dia, i el que compta és el primer intent.
  right: Encert
  wrong: Errada
  streak: Dies seguits
  bestStreak: Millor ratxa
  players: Hi han jugat
  distribution: Com li ha anat a tothom
  you: tu
  rank: 'La teva posició: {rank} de {players}'
  guestRank: 'La teva posició, comptant els convidats: {rank} de {players}'
  dayBoard: Classificació del dia
  streakBoard: Les ratxes més llargues
  share: Comparteix
  nextIn: Cinc bases noves d’aquí a
  playNew: Juga les cinc bases noves
  reasons: Basa per basa
  playGame: Juga una partida
  learn: Aprèn a jugar
