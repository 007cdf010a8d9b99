# How the coach and the lessons fit cards, calls and numbers into a sentence.

the_rank:
  sota: the {rank}
  cavall: the {rank}
  rei: the {rank}
  as: the {rank}
  manilla: the {rank}
  number: the {rank}

# "The manilla, the ace and the king". A list that follows a negation ends with `nor`.
joined:
  comma: '{first}, {second}'
  and: '{first} and {second}'
  nor: '{first} or {second}'

# These two calls, as nouns.
delegating: delegating
passing: passing

decimal: '{whole}.{fraction}'
