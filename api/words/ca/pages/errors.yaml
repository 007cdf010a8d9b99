common:
  unexpected: Alguna cosa ha fallat. Torna-ho a provar.
  diskFull: El disc del servidor és ple i no s’hi pot desar res. Avisa qui l’administra.
  until: 'Fins: {time}.'
  wait: Torna-ho a provar d’aquí a {seconds} s.

fields:
  missing: Cal omplir aquest camp.
  outOfRange: Escriu un nombre enter entre {min} i {max}.
  tooShort: Fes servir almenys {min} caràcters.

codes:
  offline: No es pot arribar al servidor. Comprova la connexió.
  invalid_json: El servidor no ha pogut llegir la petició. Torna a carregar la pàgina.
  invalid_request: Alguna cosa que has escrit no és vàlida.
  not_found: Aquí no hi ha res.
  method_not_allowed: Això no es pot fer aquí.
  too_large: És massa gran.
  uri_too_long: L’adreça és massa llarga.
  idempotency_key_reused: La petició s’ha confós amb una altra. Torna-ho a provar.
  upgrade_required: La teva xarxa no deixa passar la connexió en directe.
  rate_limited: Són massa intents seguits.
  too_many_sockets: Tens massa pestanyes obertes. Tanca’n alguna.
  internal: El servidor ha tingut un error. Torna-ho a provar.
  database_unavailable: >-
    El servidor no pot accedir a les dades. Torna-ho a provar d’aquí a un moment.
  busy: El servidor va molt carregat. Torna-ho a provar d’aquí a un moment.
  cluster_unavailable: Els servidors s’estan reconnectant. Torna-ho a provar d’aquí a un moment.
  shutting_down: El servidor s’està reiniciant. Torna-ho a provar d’aquí a un moment.
  forbidden: No tens permís per fer-ho.
  user_not_found: No es troba aquest jugador.
  invalid_username: >-
    Aquest nom no es pot fer servir. Posa-hi de 2 a 24 lletres o xifres d’un sol alfabet, i res
    d’ofensiu ni que sembli de l’organització.
  missing_token: Primer has d’iniciar la sessió.
  invalid_token: La sessió no és vàlida. Torna a entrar.
  token_expired: La sessió ha caducat. Torna-ho a provar.
  session_ended: S’ha tancat la sessió.
  invalid_credentials: El nom o la contrasenya no són correctes.
  invalid_refresh_token: S’ha tancat la sessió.
  refresh_token_reused: S’ha tancat la sessió per seguretat. Torna a entrar.
  username_taken: Aquest nom ja està agafat.
  already_registered: Ja tens un compte.
  username_too_similar: Aquest nom s’assembla massa a un que ja existeix.
  wrong_password: Aquesta no és la teva contrasenya.
  invalid_email: Això no és una adreça de correu.
  email_taken: Un altre compte ja té aquesta adreça.
  email_unavailable: Aquest servidor no envia correus.
  invalid_code: El codi és incorrecte, ja s’ha fet servir o ha caducat.
  terms_outdated: Les condicions han canviat. Torna a carregar la pàgina per llegir-les.
  too_young: No tens l’edat mínima.
  last_admin: Abans has de fer administrador algú altre.
  not_seated: No seus en aquesta taula.
  not_host: Només ho pot fer l’amfitrió.
  table_not_found: >-
    Aquí no hi ha cap taula oberta. Potser la partida s’ha acabat, o l’enllaç o el codi no és correcte.
  game_not_found: No es troba aquesta partida.
  table_full: La taula és plena.
  seat_taken: Aquest seient està ocupat.
  already_started: La partida ja ha començat.
  already_cut: Ja has escapçat.
  stale_commitment: Aquesta mà ja s’ha repartit.
  table_ended: La taula s’ha tancat.
  not_finished: La partida no s’ha acabat.
  stale_turn: Aquest torn ja ha passat.
  not_your_turn: No et toca.
  illegal_action: Les regles no ho permeten.
  too_many_tables: Ets a massa taules. Deixa’n alguna.
  too_many_spectators: La taula té massa espectadors.
  image_too_large: La imatge té massa píxels.
  unsupported_image: Tria una imatge JPEG, PNG o WebP.
  damaged_image: La imatge està malmesa o incompleta.
  user_blocked: Has bloquejat aquest jugador.
  chat_silenced: Durant la mà d’una taula silenciosa no s’escriu. Torna-ho a provar quan s’acabi.
  variants_differ: La teva parella espera l’altra variant.
  already_seated: Aquest jugador ja seu a la taula.
  too_many_friends: La llista d’amics és plena.
  too_many_friend_requests: Hi ha massa sol·licituds d’amistat pendents.
  too_many_blocks: La llista de bloquejats és plena.
  too_many_invitations: Has enviat massa invitacions per a aquesta taula.
  banned: Aquest compte està expulsat.
  muted: Un moderador t’ha silenciat.
  message_not_found: Aquest missatge ja no hi és.
  report_not_found: No es troba aquesta denúncia.
  report_closed: Algú ja ha tancat aquesta denúncia.
  sanction_not_found: No es troba aquesta sanció.
  not_rated: Aquesta partida no era puntuada.
  new_games_stopped: No es pot començar cap partida fins que s’acabi el manteniment.
  not_registered: Per a això cal un compte, no un convidat.
  impossible_position: Això no pot passar en una partida.
  daily_not_found: No hi ha repte per a aquest dia.
  daily_not_played: Aquell dia no vas jugar.
  hints_not_allowed: Aquesta taula no té pistes.
  hand_not_found: Aquesta mà encara no s’ha acabat.
  review_not_found: Ningú no ha demanat aquesta anàlisi.
  too_many_saves: Tens massa partides desades.
