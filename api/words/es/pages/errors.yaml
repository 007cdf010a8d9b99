common:
  unexpected: Algo ha fallado. Inténtalo de nuevo.
  diskFull: >-
    El disco del servidor está lleno y no se puede guardar nada. Avisa a quien lo administra.
  until: 'Hasta: {time}.'
  wait: Inténtalo dentro de {seconds} s.

fields:
  missing: Hay que rellenar este campo.
  outOfRange: Escribe un número entero entre {min} y {max}.
  tooShort: Usa al menos {min} caracteres.

codes:
  offline: No se puede llegar al servidor. Comprueba la conexión.
  invalid_json: El servidor no ha podido leer la petición. Vuelve a cargar la página.
  invalid_request: Algo de lo que has escrito no es válido.
  not_found: Aquí no hay nada.
  method_not_allowed: Eso no se puede hacer aquí.
  too_large: Es demasiado grande.
  uri_too_long: La dirección es demasiado larga.
  idempotency_key_reused: La petición se ha confundido con otra. Inténtalo de nuevo.
  upgrade_required: Tu red no deja pasar la conexión en directo.
  rate_limited: Son demasiados intentos seguidos.
  too_many_sockets: Tienes demasiadas pestañas abiertas. Cierra alguna.
  internal: El servidor ha tenido un fallo. Inténtalo de nuevo.
  database_unavailable: El servidor no puede acceder a los datos. Inténtalo en un momento.
  busy: El servidor está muy ocupado. Inténtalo en un momento.
  cluster_unavailable: Los servidores se están reconectando. Inténtalo en un momento.
  shutting_down: El servidor se está reiniciando. Inténtalo en un momento.
  forbidden: No tienes permiso para hacerlo.
  user_not_found: No se encuentra a ese jugador.
  invalid_username: >-
    Ese nombre no se puede usar. Pon de 2 a 24 letras o cifras de un solo alfabeto, y nada ofensivo
    ni que parezca de la organización.
  missing_token: Primero tienes que iniciar sesión.
  invalid_token: La sesión no es válida. Vuelve a entrar.
  token_expired: La sesión ha caducado. Inténtalo de nuevo.
  session_ended: Se ha cerrado la sesión.
  invalid_credentials: El nombre o la contraseña no son correctos.
  invalid_refresh_token: Se ha cerrado la sesión.
  refresh_token_reused: Se ha cerrado la sesión por seguridad. Vuelve a entrar.
  username_taken: Ese nombre ya está en uso.
  already_registered: Ya tienes una cuenta.
  username_too_similar: Ese nombre se parece demasiado a uno que ya existe.
  wrong_password: Esa no es tu contraseña.
  invalid_email: Eso no es una dirección de correo.
  email_taken: Otra cuenta ya tiene esa dirección.
  email_unavailable: Este servidor no envía correos.
  invalid_code: El código es incorrecto, ya se ha usado o ha caducado.
  terms_outdated: Las condiciones han cambiado. Vuelve a cargar la página para leerlas.
  too_young: No tienes la edad mínima.
  last_admin: Antes tienes que hacer administrador a otra persona.
  not_seated: No tienes asiento en esta mesa.
  not_host: Solo puede hacerlo el anfitrión.
  table_not_found: >-
    Aquí no hay ninguna mesa abierta. Puede que la partida haya terminado, o que el enlace o el código no sea correcto.
  game_not_found: No se encuentra esa partida.
  table_full: La mesa está llena.
  seat_taken: Ese asiento está ocupado.
  already_started: La partida ya ha empezado.
  already_cut: Ya has cortado.
  stale_commitment: Esa mano ya se ha repartido.
  table_ended: La mesa se ha cerrado.
  not_finished: La partida no ha terminado.
  stale_turn: Ese turno ya ha pasado.
  not_your_turn: No es tu turno.
  illegal_action: Las reglas no lo permiten.
  too_many_tables: Estás en demasiadas mesas. Deja alguna.
  too_many_spectators: La mesa tiene demasiados espectadores.
  image_too_large: La imagen tiene demasiados píxeles.
  unsupported_image: Elige una imagen JPEG, PNG o WebP.
  damaged_image: La imagen está dañada o incompleta.
  user_blocked: Has bloqueado a ese jugador.
  chat_silenced: Durante la mano de una mesa silenciosa no se escribe. Vuelve a probar cuando termine.
  variants_differ: Tu pareja espera la otra variante.
  already_seated: Ese jugador ya está en la mesa.
  too_many_friends: La lista de amigos está llena.
  too_many_friend_requests: Hay demasiadas solicitudes de amistad pendientes.
  too_many_blocks: La lista de bloqueados está llena.
  too_many_invitations: Has enviado demasiadas invitaciones para esta mesa.
  banned: Esta cuenta está expulsada.
  muted: Un moderador te ha silenciado.
  message_not_found: Ese mensaje ya no está.
  report_not_found: No se encuentra esa denuncia.
  report_closed: Alguien ya ha cerrado esa denuncia.
  sanction_not_found: No se encuentra esa sanción.
  not_rated: Esa partida no era puntuada.
  new_games_stopped: No se puede empezar ninguna partida hasta que termine el mantenimiento.
  not_registered: Para eso hace falta una cuenta, no un invitado.
  impossible_position: Eso no puede pasar en una partida.
  daily_not_found: No hay reto para ese día.
  daily_not_played: Ese día no jugaste.
  hints_not_allowed: Esta mesa no tiene pistas.
  hand_not_found: Esa mano aún no ha terminado.
  review_not_found: Nadie ha pedido ese análisis.
  too_many_saves: Tienes demasiadas partidas guardadas.
