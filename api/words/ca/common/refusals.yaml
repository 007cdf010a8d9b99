not_in_hand: No tens aquesta carta.
