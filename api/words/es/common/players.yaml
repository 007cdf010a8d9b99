seat:
  you: Tú
  right: Derecha
  partner: Compañero
  left: Izquierda

team:
  us: Nosotros
  them: Ellos
