section:
  players:
    title: Los jugadores
    text: >-
      Juegan cuatro personas, en dos parejas. Los compañeros se sientan frente a frente, y el turno
      pasa hacia la derecha. No se pueden hacer señas.
  cards:
    title: Las cartas
    text: >-
      La baraja tiene 48 cartas: oros, copas, espadas y bastos, del 1 al 12. En cada palo manda el 9
      (la manilla), y le siguen el as, el rey, el caballo, la sota y del 8 al 2. Las cinco primeras
      valen 5, 4, 3, 2 y 1 puntos.
  dealing:
    title: Repartir
    text: >-
      Se dan doce cartas a cada uno, de cuatro en cuatro, empezando por la derecha de quien reparte.
      La mano siguiente la reparte el jugador de su derecha.
  declaring:
    title: Cantar
    text: >-
      Quien reparte elige el palo de triunfo, canta botifarra (sin triunfo) o delega en su
      compañero, que entonces debe elegir. Con un palo largo y fuerte, cántalo; con fuerza en todos,
      botifarra; sin nada bueno, delega.
  doubling:
    title: Contrar
    text: >-
      Los contrarios de quien ha cantado pueden decir contro. La otra pareja puede responder con un
      recontro, y los primeros, con un Sant Vicenç. La mano pasa a valer por 2, por 4 y por 8; en
      algunos lugares, por 2, por 3 y por 4.
  tricks:
    title: Las bazas
    text: >-
      Sale el jugador de la derecha de quien ha repartido, y cada uno juega una carta. Gana la baza
      el triunfo más alto o, si no hay ninguno, la carta más alta del palo de salida. Quien la gana
      sale en la siguiente.
  legal_cards:
    title: Asistir y matar
    text: >-
      Si tienes cartas del palo de salida, debes jugar una. Si gana un contrario y puedes matar sin
      dejar de asistir, debes hacerlo; si no tienes el palo, con un triunfo. Nunca hace falta matar
      al compañero, ni fallar con un triunfo que no gana.
  variants:
    title: Libre y obligada
    text: >-
      Cuando no tienes que matar, en la libre juegas la carta que quieres, siempre que asistas. En
      la obligada debe ser la más baja de su palo; si gana el compañero, también puede ser una que
      valga puntos.
  scoring:
    title: Contar
    text: >-
      Cada pareja suma las cartas que ha ganado y un punto por baza: en total hay 72. La que pasa de
      36 se anota la diferencia, multiplicada si se ha contrado, y el doble en botifarra. Con empate
      a 36 no anota nadie.
  winning:
    title: Ganar
    text: Gana la partida la primera pareja que llega a los puntos acordados, normalmente 101.

glossary:
  basa:
    title: Baza
    text: >-
      Las cuatro cartas de una ronda, una de cada jugador. Vale un punto, además de los de las
      cartas.
  botifarra:
    title: Botifarra
    text: Una mano sin triunfo, que vale el doble. Da nombre al juego.
  contro:
    title: Contro
    text: >-
      La apuesta de los contrarios de quien ha cantado: la mano vale el doble, la gane quien la
      gane.
  delegar:
    title: Delegar
    text: Dejar que el compañero elija el triunfo. Solo puede hacerlo quien reparte.
  fallar:
    title: Fallar
    text: Jugar un triunfo cuando no se tiene el palo de salida.
  lliure:
    title: Libre
    text: 'La variante occidental: quien no tiene que matar elige la carta, siempre que asista.'
  manilla:
    title: Manilla
    text: 'El 9: la carta más alta de cada palo. Vale 5 puntos.'
  matar:
    title: Matar
    text: Jugar una carta que supera a la que ganaba la baza.
  obligada:
    title: Obligada
    text: >-
      La variante oriental: quien no tiene que matar juega la carta más baja del palo o, si gana su
      compañero, puede darle puntos.
  recontro:
    title: Recontro
    text: La respuesta a un contro, de la pareja que ha cantado. Normalmente la mano vale por 4.
  sant_vicenc:
    title: Sant Vicenç
    text: >-
      La respuesta a un recontro, y la última apuesta. Normalmente la mano vale por 8. Hay mesas que
      no lo admiten.
  servir:
    title: Asistir
    text: Jugar una carta del palo de salida. Es obligatorio si se tiene.
  trumfo:
    title: Triunfo
    text: El palo elegido para una mano. Cualquier carta de ese palo gana a las de los demás.
