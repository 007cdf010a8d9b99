suit:
  oros: oros
  copes: copes
  espases: espases
  bastos: bastos

of_suit:
  oros: d'{suit}
  copes: de {suit}
  espases: d'{suit}
  bastos: de {suit}

rank:
  sota: sota
  cavall: cavall
  rei: rei
  as: as
  manilla: manilla

card: '{rank} {of_suit}'

call:
  botifarra: botifarra
  contro: contro
  recontro: recontro
  sant_vicenc: Sant Vicenç
