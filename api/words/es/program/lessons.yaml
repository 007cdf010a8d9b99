partner_and_leader: >-
  Los asientos van del 0 al 3, hacia la derecha. Tú estás en el {you}, ha repartido el {dealer} y ha
  cantado el {declarer}. ¿Quién es tu compañero, y quién sale?
which_card_wins: ¿Qué carta gana la baza?
which_cards_are_legal: Te toca. ¿Qué cartas puedes jugar?
how_many_points: Estas son las bazas que habéis hecho. ¿Cuántos puntos tenéis?

duty:
  lead: 'Sales tú: puedes jugar cualquier carta.'
  follow_and_beat: >-
    Gana un contrario con {winning}. Debes asistir a {led} y, como puedes, debes matar.
  trump: 'Gana un contrario con {winning} y no tienes {led}: debes matar con un triunfo.'
  follow_partner: >-
    Gana tu compañero con {winning}. Debes asistir a {led}, pero no hace falta que mates.
  follow: Debes asistir a {led}. Como así no puedes matar, elige la carta que quieras.
  free_with_partner: >-
    No tienes {led} y gana tu compañero: puedes jugar cualquier carta, sin tener que fallar.
  free: 'No tienes {led} ni puedes matar: puedes jugar cualquier carta.'
  carrego: >-
    No puedes matar, pero tu compañero aún no ha jugado. Con carrego puedes jugar cualquiera de las
    dos cartas que tienes del palo.
  lowest_or_counting: >-
    Gana tu compañero. En la obligada debes jugar una carta que valga puntos o la más baja del palo:
    {led} si tienes y, si no, el que quieras.
  lowest: >-
    No puedes matar. En la obligada debes jugar la carta más baja del palo: {led} si tienes y, si
    no, el que quieras.

objection:
  must_follow_suit: 'No puedes jugar {card}: tienes {led}, y debes asistir.'
  must_beat: 'No puedes jugar {card}: gana un contrario con {winning}, y tienes una carta que mata.'
  must_play_lowest: >-
    No puedes jugar {card}: jugáis a la obligada, y tienes una carta más baja de ese palo.
  lowest_or_counting: >-
    No puedes jugar {card}: jugáis a la obligada, no vale puntos y tienes una carta más baja de ese
    palo.

cards_and_tricks: >-
  Las cartas suman {cards} (manilla 5, as 4, rey 3, caballo 2, sota 1) y cada baza vale un punto
  más: {cards} + {tricks} = {points}.

score:
  over_half: >-
    Os anotáis los puntos que pasan de 36, por el multiplicador: ({points} − 36) × {multiplier} =
    {scored}.
  under_half: >-
    No pasáis de 36, así que anotan los contrarios: ({points} − 36) × {multiplier} = {scored}.
  tie: 'Empate a 36: no anota nadie.'

partner_opposite: Tu compañero se sienta enfrente de ti, en el asiento {seat}.
right_of_dealer: >-
  Cante quien cante, sale quien se sienta a la derecha de quien ha repartido: el asiento {seat}.
