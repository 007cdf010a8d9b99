why:
  highest_of_suit_led: >-
    Guanya {winner}: no hi ha cap trumfo, i és la carta més alta del pal de sortida ({led}).
  only_trump: "Guanya {winner}: és l'únic trumfo de la basa."
  highest_trump: 'Guanya {winner}: és el trumfo més alt de la basa.'

why_not:
  manilla_over_as: '{decoy} no mana: el 9, la manilla, és la carta més alta de cada pal.'
  low_trump_over_manilla: >-
    {decoy} perd: qualsevol trumfo, per petit que sigui, mata les cartes dels altres pals.
  wrong_suit: '{decoy} no pot guanyar: no és del pal de sortida ({led}) ni és trumfo.'
  over_trump: '{decoy} ha fallat la basa, però {winner} és un trumfo més alt.'
  no_trumps: 'A botifarra no hi ha trumfo: només pot guanyar el pal de sortida ({led}).'
