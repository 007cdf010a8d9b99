queue:
  seeking: Buscant una partida puntuada.
  seekingWith: Buscant una partida puntuada amb {name}.
  awaitingPartner: Esperant que {name} accepti fer parella amb tu.
  waiting:
    zero: Ara no espera ningú.
    one: Hi ha un jugador esperant.
    other: Hi ha {count} jugadors esperant.
  stop: Deixa d’esperar
  asksYou: '{name} vol fer parella amb tu en una partida puntuada.'
  inVariant:
    lliure: Seria lliure.
    obligada: Seria obligada.
  accept: Accepta
  acceptNamed: Accepta jugar amb {name}
  found: Ja tens partida puntuada
  secondsToCome:
    zero: S’ha acabat el temps per seure.
    one: Tens un segon per seure.
    other: Tens {count} segons per seure.
  metTooOften: Últimament heu jugat molt tots quatre, i aquesta partida no mourà cap puntuació.
  play: Seu a la taula
  decline: Ara no
  letDown: Algú no ha vingut. No s’ha mogut cap puntuació, i tornes al cap de la cua.
  ended: Ja no esperes cap partida puntuada.

lobby:
  title: Partida puntuada
  explained: Juga amb gent del teu nivell, pel teu compte o en parella.
  variant: Variant que busques
  either: Qualsevol
  partner: Parella
  anybody: Qui sigui
  partnersAreFriends: Per jugar en parella, afegeix-la als teus amics.
  findFriends: Busca amics
  seek: Busca partida
  meanwhile: Mentrestant pots jugar amb bots o fer un tomb. Deixa aquest web obert, i t’avisarem.
  toGame: Ves a la partida
  register: Crea un compte per jugar partides puntuades
