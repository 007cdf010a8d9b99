# The seats and the teams, as one player sees them.

seat:
  you: You
  right: Right
  partner: Partner
  left: Left

team:
  us: Us
  them: Them
