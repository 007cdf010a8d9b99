section:
  players:
    title: Els jugadors
    text: >-
      Hi juguen quatre persones, en dues parelles. Els companys seuen l'un davant de l'altre, i el
      torn passa cap a la dreta. No es poden fer senyes.
  cards:
    title: Les cartes
    text: >-
      La baralla té 48 cartes: oros, copes, espases i bastos, de l'1 al 12. A cada pal mana el 9 (la
      manilla), i després venen l'as, el rei, el cavall, la sota i del 8 al 2. Les cinc primeres
      valen 5, 4, 3, 2 i 1 punts.
  dealing:
    title: Repartir
    text: >-
      Es donen dotze cartes a cadascú, de quatre en quatre, començant per la dreta de qui reparteix.
      La mà següent la reparteix el jugador de la seva dreta.
  declaring:
    title: Cantar
    text: >-
      Qui reparteix tria el pal de trumfo, canta botifarra (sense trumfo) o delega en el company,
      que llavors ha de triar. Amb un pal llarg i fort, canta'l; amb força a tots els pals,
      botifarra; sense res de bo, delega.
  doubling:
    title: Contrar
    text: >-
      Els contraris de qui ha cantat poden dir contro. L'altra parella pot respondre amb un
      recontro, i els primers, amb un Sant Vicenç. La mà passa a valer per 2, per 4 i per 8; en
      alguns llocs, per 2, per 3 i per 4.
  tricks:
    title: Les bases
    text: >-
      Surt el jugador de la dreta de qui ha repartit, i cadascú juga una carta. Guanya la basa el
      trumfo més alt o, si no n'hi ha cap, la carta més alta del pal de sortida. Qui la guanya surt
      a la següent.
  legal_cards:
    title: Servir i matar
    text: >-
      Si tens cartes del pal de sortida, n'has de jugar una. Si guanya un contrari i el pots matar
      sense deixar de servir, ho has de fer; si no tens el pal, amb un trumfo. Mai no cal matar el
      company, ni fallar amb un trumfo que no guanya.
  variants:
    title: Lliure i obligada
    text: >-
      Quan no has de matar, a la lliure jugues la carta que vols, sempre que serveixis. A l'obligada
      ha de ser la més baixa del seu pal; si guanya el company, també pot ser una que valgui punts.
  scoring:
    title: Comptar
    text: >-
      Cada parella suma les cartes que ha guanyat i un punt per basa: en total n'hi ha 72. La que
      passa de 36 s'anota la diferència, multiplicada si s'ha contrat, i el doble a botifarra. Amb
      empat a 36 no anota ningú.
  winning:
    title: Guanyar
    text: Guanya la partida la primera parella que arriba als punts acordats, normalment 101.

glossary:
  basa:
    title: Basa
    text: Les quatre cartes d'una ronda, una de cada jugador. Val un punt, a més dels de les cartes.
  botifarra:
    title: Botifarra
    text: Una mà sense trumfo, que val el doble. Dona nom al joc.
  contro:
    title: Contro
    text: "L'aposta dels contraris de qui ha cantat: la mà val el doble, la guanyi qui la guanyi."
  delegar:
    title: Delegar
    text: Deixar que el company triï el trumfo. Només ho pot fer qui reparteix.
  fallar:
    title: Fallar
    text: Jugar un trumfo quan no es té el pal de sortida.
  lliure:
    title: Lliure
    text: 'La variant occidental: qui no ha de matar tria la carta, sempre que serveixi.'
  manilla:
    title: Manilla
    text: 'El 9: la carta més alta de cada pal. Val 5 punts.'
  matar:
    title: Matar
    text: Jugar una carta que supera la que guanyava la basa.
  obligada:
    title: Obligada
    text: >-
      La variant oriental: qui no ha de matar juga la carta més baixa del pal o, si guanya el
      company, pot donar-li punts.
  recontro:
    title: Recontro
    text: La resposta a un contro, de la parella que ha cantat. Normalment la mà val per 4.
  sant_vicenc:
    title: Sant Vicenç
    text: >-
      La resposta a un recontro, i l'última aposta. Normalment la mà val per 8. Hi ha taules que no
      l'admeten.
  servir:
    title: Servir
    text: Jugar una carta del pal de sortida. És obligatori si se'n té.
  trumfo:
    title: Trumfo
    text: El pal triat per a una mà. Qualsevol carta d'aquest pal guanya les dels altres.
