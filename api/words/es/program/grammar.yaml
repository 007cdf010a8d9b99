the_rank:
  sota: la {rank}
  cavall: el {rank}
  rei: el {rank}
  as: el {rank}
  manilla: la {rank}
  number: el {rank}

joined:
  comma: '{first}, {second}'
  and: '{first} y {second}'
  nor: '{first} ni {second}'

delegating: delegar
passing: pasar

decimal: '{whole},{fraction}'
