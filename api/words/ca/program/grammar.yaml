the_rank:
  sota: la {rank}
  cavall: el {rank}
  rei: el {rank}
  as: l'{rank}
  manilla: la {rank}
  number: el {rank}

joined:
  comma: '{first}, {second}'
  and: '{first} i {second}'
  nor: '{first} ni {second}'

delegating: delegar
passing: passar

decimal: '{whole},{fraction}'
