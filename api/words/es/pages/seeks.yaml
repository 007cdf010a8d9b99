queue:
  seeking: Buscando una partida puntuada.
  seekingWith: Buscando una partida puntuada con {name}.
  awaitingPartner: Esperando a que {name} acepte ser tu pareja.
  waiting:
    zero: Ahora no espera nadie.
    one: Hay un jugador esperando.
    other: Hay {count} jugadores esperando.
  stop: Dejar de esperar
  asksYou: '{name} quiere ser tu pareja en una partida puntuada.'
  inVariant:
    lliure: Sería libre.
    obligada: Sería obligada.
  accept: Aceptar
  acceptNamed: Aceptar jugar con {name}
  found: Ya tienes partida puntuada
  secondsToCome:
    zero: Se ha acabado el tiempo para sentarse.
    one: Tienes un segundo para sentarte.
    other: Tienes {count} segundos para sentarte.
  metTooOften: Últimamente habéis jugado mucho los cuatro, y esta partida no moverá ninguna puntuación.
  play: Sentarse
  decline: Ahora no
  letDown: Alguien no ha venido. No se ha movido ninguna puntuación, y vuelves al principio de la cola.
  ended: Ya no esperas ninguna partida puntuada.

lobby:
  title: Partida puntuada
  explained: Juega con gente de tu nivel, por tu cuenta o en pareja.
  variant: Variante que buscas
  either: Cualquiera
  partner: Pareja
  anybody: Quien sea
  partnersAreFriends: Para jugar en pareja, añádela a tus amigos.
  findFriends: Buscar amigos
  seek: Buscar partida
  meanwhile: Mientras tanto puedes jugar con bots o dar una vuelta. Deja esta web abierta, y te avisaremos.
  toGame: Ir a la partida
  register: Crea una cuenta para jugar partidas puntuadas
