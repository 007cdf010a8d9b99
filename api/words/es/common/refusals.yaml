not_in_hand: No tienes esa carta.
