# Why a card was refused, where the terminal and the pages say it alike.

not_in_hand: You do not hold that card.
