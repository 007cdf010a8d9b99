why:
  highest_of_suit_led: >-
    Gana {winner}: no hay ningún triunfo, y es la carta más alta del palo de salida ({led}).
  only_trump: 'Gana {winner}: es el único triunfo de la baza.'
  highest_trump: 'Gana {winner}: es el triunfo más alto de la baza.'

why_not:
  manilla_over_as: '{decoy} no manda: el 9, la manilla, es la carta más alta de cada palo.'
  low_trump_over_manilla: >-
    {decoy} pierde: cualquier triunfo, por bajo que sea, mata las cartas de los otros palos.
  wrong_suit: '{decoy} no puede ganar: no es del palo de salida ({led}) ni es triunfo.'
  over_trump: '{decoy} ha fallado la baza, pero {winner} es un triunfo más alto.'
  no_trumps: 'En botifarra no hay triunfo: solo puede ganar el palo de salida ({led}).'
