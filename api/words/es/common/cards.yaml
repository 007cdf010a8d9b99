suit:
  oros: oros
  copes: copas
  espases: espadas
  bastos: bastos

of_suit:
  oros: de {suit}
  copes: de {suit}
  espases: de {suit}
  bastos: de {suit}

rank:
  sota: sota
  cavall: caballo
  rei: rey
  as: as
  manilla: manilla

card: '{rank} {of_suit}'

call:
  botifarra: botifarra
  contro: contro
  recontro: recontro
  sant_vicenc: Sant Vicenç
