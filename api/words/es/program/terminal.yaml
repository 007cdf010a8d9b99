start:
  new_game: 'Botifarra {variant}: partida nueva, a {target} puntos.'
  resumed: 'Botifarra {variant}: sigue la partida guardada, a {target} puntos.'

start_with_no_target:
  new_game: 'Botifarra {variant}: partida nueva, sin límite de puntos.'
  resumed: 'Botifarra {variant}: sigue la partida guardada, sin límite de puntos.'

max_hands: 'Límite de manos: {count}.'
extra_hands: 'Manos de desempate: {count}.'
carrego: 'Con carrego: de segundo, puedes cargar la sota o el caballo de un palo de dos.'
welcome: Escribe «ayuda» para saber cómo se juega, o «salir» para dejarlo.

help: |-
  Juegas con el Compañero contra Derecha e Izquierda. De más a menos, las cartas:
    9 manilla (5 puntos), 1 as (4), 12 rey (3), 11 caballo (2), 10 sota (1), 8…2
  Cada baza vale 1 punto más. De 72, os apuntáis los que pasen de 36.
  Hay que asistir al palo de salida y, si puedes, matar la carta de un contrario.
  Quien reparte canta un palo, botifarra (sin triunfo, vale el doble) o delega.
  Contro, recontro y Sant Vicenç multiplican la mano.

    9o, rey de copas  juega una carta; puedes jugar las que van entre [ ]
    pista             qué haría el entrenador y por qué; o bien «pista 12c»
    última            la última baza de cada pareja
    cartas            vuelve a mostrar la mesa
    salir             déjalo; la partida se guarda después de cada carta
goodbye: La partida está guardada. ¡Hasta pronto!

hand: Mano {number}
dealer: 'Reparte: {seat}'
delegate: delego
pass: paso
contract: 'Triunfo: {trump} ×{multiplier}'
tricks: 'Bazas: {ours}–{theirs}'
trick_won: 'Baza para: {seat} (+{points})'
winning: 'Gana: {seat}'
last_trick: 'Última baza ({team}):'
hand_points: 'Puntos de la mano: {ours}–{theirs}.'

verdict:
  we_score: Nos apuntamos {scored} ({over} ×{multiplier}).
  they_score: Se apuntan {scored} ({over} ×{multiplier}).
  nobody_scores: Nadie se apunta nada.

result:
  won: ¡Habéis ganado la partida, {ours} a {theirs}!
  lost: Habéis perdido la partida, {ours} a {theirs}.
  drawn: La partida acaba en empate, {ours} a {theirs}.

ask:
  trump: ¿Qué cantas?
  double: ¿Doblas?
  lead: 'Sales tú:'
  card: ¿Qué juegas?

only_card: Intro para jugar {card}
hint: 'El entrenador elegiría: {action}'
hint_about: 'Sobre tu idea, {action}:'

hint_columns: '   puntos marcador  (de media, para tu equipo)'

note:
  blind: No puedes mirar las cartas hasta que hable tu compañero.
  no_tricks: Nadie ha hecho todavía ninguna baza.
  not_understood: No te he entendido. Escribe una de las opciones, o «ayuda».
  ambiguous: ¿Cuál? Escribe el número y el palo, como 9o.
  not_offered: Ahora no puedes hacer eso.
  must_play_lowest: 'No puedes matar: de ese palo solo puedes jugar la más baja.'
  lowest_or_counting: >-
    Gana tu compañero: de ese palo solo puedes jugar la más baja o una con puntos.

must_follow_suit: 'Tienes que asistir: han salido con {led} y tienes.'
must_beat: 'Tienes que matar: gana un contrario con {winning}, y puedes superarlo.'

trouble:
  save_damaged: >-
    {file} está dañado o no es una partida, y no se ha tocado. --new lo aparta y empieza una
  save_too_new: >-
    {file} es de una versión posterior, y no se ha tocado. --new lo aparta y empieza de nuevo
  other_rules: 'la partida guardada tiene otras opciones: quítalas para seguirla, o añade --new'
  in_use: ya se está jugando {file} en otro terminal
  cannot_read: 'no se puede leer {file}: {cause}'
  cannot_save: 'no se puede guardar {file}: {cause}'

set_aside: La partida anterior está en {file}
