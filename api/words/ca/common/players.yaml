seat:
  you: Tu
  right: Dreta
  partner: Company
  left: Esquerra

team:
  us: Nosaltres
  them: Ells
