# What the cards and the calls are named, everywhere.

suit:
  oros: coins
  copes: cups
  espases: swords
  bastos: clubs

# What follows a card's rank.
of_suit:
  oros: of {suit}
  copes: of {suit}
  espases: of {suit}
  bastos: of {suit}

# The other cards go by their numbers.
rank:
  sota: jack
  cavall: knight
  rei: king
  as: ace
  manilla: manilla

# "king of cups", or "7 of cups".
card: '{rank} {of_suit}'

call:
  botifarra: botifarra
  contro: contro
  recontro: recontro
  sant_vicenc: Sant Vicenç
