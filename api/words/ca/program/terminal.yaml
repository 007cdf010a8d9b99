start:
  new_game: 'Botifarra {variant}: partida nova, a {target} punts.'
  resumed: 'Botifarra {variant}: continua la partida desada, a {target} punts.'

start_with_no_target:
  new_game: 'Botifarra {variant}: partida nova, sense límit de punts.'
  resumed: 'Botifarra {variant}: continua la partida desada, sense límit de punts.'

max_hands: 'Límit de mans: {count}.'
extra_hands: 'Mans de desempat: {count}.'
carrego: "Amb carrego: de segon, pots carregar la sota o el cavall d'un pal de dues."
welcome: Escriu «ajuda» per saber com es juga, o «surt» per deixar-ho.

help: |-
  Jugues amb el Company contra Dreta i Esquerra. De més a menys, les cartes són:
    9 manilla (5 punts), 1 as (4), 12 rei (3), 11 cavall (2), 10 sota (1), 8…2
  Cada basa val 1 punt més. De 72, us apunteu els que passin de 36.
  Cal servir el pal de sortida i, si pots, matar la carta d'un contrari.
  Qui reparteix canta un pal, botifarra (sense trumfo, val el doble) o delega.
  Contro, recontro i Sant Vicenç multipliquen la mà.

    9o, rei de copes  tira una carta; pots tirar les que van entre [ ]
    pista             què faria l'entrenador i per què; o bé «pista 12c»
    última            l'última basa de cada parella
    cartes            torna a mostrar la taula
    surt              deixa-ho; la partida es desa després de cada carta
goodbye: La partida és desada. Fins aviat!

hand: Mà {number}
dealer: 'Reparteix: {seat}'
delegate: delego
pass: passo
contract: 'Trumfo: {trump} ×{multiplier}'
tricks: 'Bases: {ours}–{theirs}'
trick_won: 'Basa per a: {seat} (+{points})'
winning: 'Guanya: {seat}'
last_trick: 'Última basa ({team}):'
hand_points: 'Punts de la mà: {ours}–{theirs}.'

verdict:
  we_score: Ens n'apuntem {scored} ({over} ×{multiplier}).
  they_score: Se n'apunten {scored} ({over} ×{multiplier}).
  nobody_scores: Ningú no s'apunta res.

result:
  won: Heu guanyat la partida, {ours} a {theirs}!
  lost: Heu perdut la partida, {ours} a {theirs}.
  drawn: La partida acaba en empat, {ours} a {theirs}.

ask:
  trump: Què cantes?
  double: Dobles?
  lead: 'Surts tu:'
  card: Què tires?

only_card: Retorn per tirar {card}
hint: "L'entrenador triaria: {action}"
hint_about: 'Sobre la teva idea, {action}:'

hint_columns: '    punts marcador  (de mitjana, per al teu equip)'

note:
  blind: No pots mirar les cartes fins que el company parli.
  no_tricks: Encara ningú no ha fet cap basa.
  not_understood: No t'he entès. Escriu una de les opcions, o «ajuda».
  ambiguous: Quina? Escriu el número i el pal, com ara 9o.
  not_offered: Ara no pots fer això.
  must_play_lowest: "No pots matar: d'aquest pal només pots tirar la més baixa."
  lowest_or_counting: >-
    Guanya el teu company: d'aquest pal només pots tirar la més baixa o una amb punts.

must_follow_suit: 'Has de servir: han sortit amb {led} i en tens.'
must_beat: 'Has de matar: guanya un contrari amb {winning}, i el pots superar.'

trouble:
  save_damaged: >-
    {file} està malmès o no és una partida, i no s'ha tocat. --new l'aparta i en comença una
  save_too_new: "{file} és d'una versió posterior, i no s'ha tocat. --new l'aparta i comença de nou"
  other_rules: >-
    la partida desada té unes altres opcions: treu-les per continuar-la, o afegeix --new
  in_use: ja s'està jugant {file} en un altre terminal
  cannot_read: 'no es pot llegir {file}: {cause}'
  cannot_save: 'no es pot desar {file}: {cause}'

set_aside: La partida anterior és a {file}
