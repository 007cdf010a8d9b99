partner_and_leader: >-
  Els seients van del 0 al 3, cap a la dreta. Tu seus al seient {you}, ha repartit el seient
  {dealer} i ha cantat el seient {declarer}. Qui és el teu company, i qui surt?
which_card_wins: Quina carta guanya la basa?
which_cards_are_legal: Et toca. Quines cartes pots jugar?
how_many_points: Aquestes són les bases que heu fet. Quants punts teniu?

duty:
  lead: 'Surts tu: pots jugar qualsevol carta.'
  follow_and_beat: >-
    Guanya un contrari amb {winning}. Has de servir {led} i, com que pots, has de matar.
  trump: 'Guanya un contrari amb {winning} i no tens {led}: has de matar amb un trumfo.'
  follow_partner: Guanya el teu company amb {winning}. Has de servir {led}, però no cal que matis.
  follow: Has de servir {led}. Com que així no pots matar, tria la carta que vulguis.
  free_with_partner: >-
    No tens {led} i guanya el teu company: pots jugar qualsevol carta, i no cal fallar.
  free: 'No tens {led} ni pots matar: pots jugar qualsevol carta.'
  carrego: >-
    No pots matar, però el teu company encara ha de jugar. Amb carrego pots jugar qualsevol de les
    dues cartes que tens del pal.
  lowest_or_counting: >-
    Guanya el teu company. A l'obligada has de jugar una carta que valgui punts o la més baixa del
    pal: {led} si en tens i, si no, el que vulguis.
  lowest: >-
    No pots matar. A l'obligada has de jugar la carta més baixa del pal: {led} si en tens i, si no,
    el que vulguis.

objection:
  must_follow_suit: 'No pots jugar {card}: tens {led}, i has de servir.'
  must_beat: 'No pots jugar {card}: guanya un contrari amb {winning}, i tens una carta que mata.'
  must_play_lowest: >-
    No pots jugar {card}: jugueu a l'obligada, i tens una carta més baixa d'aquest pal.
  lowest_or_counting: >-
    No pots jugar {card}: jugueu a l'obligada, no val punts i tens una carta més baixa d'aquest pal.

cards_and_tricks: >-
  Les cartes sumen {cards} (manilla 5, as 4, rei 3, cavall 2, sota 1) i cada basa val un punt més:
  {cards} + {tricks} = {points}.

score:
  over_half: >-
    Us anoteu els punts que passen de 36, pel multiplicador: ({points} − 36) × {multiplier} =
    {scored}.
  under_half: >-
    No passeu de 36, i per tant anoten els contraris: ({points} − 36) × {multiplier} = {scored}.
  tie: 'Empat a 36: no anota ningú.'

partner_opposite: El teu company seu davant teu, al seient {seat}.
right_of_dealer: 'Canti qui canti, surt qui seu a la dreta de qui ha repartit: el seient {seat}.'
