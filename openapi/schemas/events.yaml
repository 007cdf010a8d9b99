components:
  schemas:
    Event:
      oneOf:
        - $ref: '#/components/schemas/SeatChangedEvent'
        - $ref: '#/components/schemas/CutEvent'
        - $ref: '#/components/schemas/DealtEvent'
        - $ref: '#/components/schemas/CardsShownEvent'
        - $ref: '#/components/schemas/ActedEvent'
        - $ref: '#/components/schemas/TrickWonEvent'
        - $ref: '#/components/schemas/HandScoredEvent'
        - $ref: '#/components/schemas/GameOverEvent'
        - $ref: '#/components/schemas/ResumedEvent'
        - $ref: '#/components/schemas/AbandonedEvent'
        - $ref: '#/components/schemas/RematchEvent'
        - $ref: '#/components/schemas/ReseededEvent'
    SeatChangedEvent:
      type: object
      description: A seat is now as given.
      required: [event, seat, user, bot, connected, host, joining]
      properties:
        event: {type: string, const: seat_changed}
        seat: {$ref: '#/components/schemas/SeatNumber'}
        user: {$ref: '#/components/schemas/UserOrNull'}
        bot: {$ref: '#/components/schemas/BotLevelOrNull'}
        connected: {type: boolean}
        host: {type: boolean}
        joining: {type: boolean}
        kept: {type: boolean}
    CutEvent:
      type: object
      description: A player has cut the next deal.
      required: [event, seat, cut]
      properties:
        event: {type: string, const: cut}
        seat: {$ref: '#/components/schemas/SeatNumber'}
        cut: {$ref: '#/components/schemas/Cut'}
    DealtEvent:
      type: object
      description: A new hand. `cards` is empty for a spectator and for a blind partner.
      required: [event, number, dealer, cards, commitment, next_commitment, rated]
      properties:
        event: {type: string, const: dealt}
        number: {type: integer, minimum: 1}
        dealer: {$ref: '#/components/schemas/SeatNumber'}
        cards: {$ref: '#/components/schemas/Cards'}
        commitment: {$ref: '#/components/schemas/Commitment'}
        next_commitment: {$ref: '#/components/schemas/Commitment'}
        rated: {type: boolean, description: Whether the game is rated. The first deal settles it.}
    CardsShownEvent:
      type: object
      description: A blind partner may now look. Only they are sent this.
      required: [event, cards]
      properties:
        event: {type: string, const: cards_shown}
        cards: {$ref: '#/components/schemas/Cards'}
    ActedEvent:
      type: object
      description: A call or a card. A call also says how the hand now stands.
      required: [event, seat, action, by_bot]
      properties:
        event: {type: string, const: acted}
        seat: {$ref: '#/components/schemas/SeatNumber'}
        action: {$ref: '#/components/schemas/Action'}
        by_bot: {type: boolean}
        declarer: {$ref: '#/components/schemas/SeatNumberOrNull'}
        trump: {$ref: '#/components/schemas/TrumpOrNull'}
        multiplier: {type: integer}
    TrickWonEvent:
      type: object
      description: The trick goes to `seat`. `points` counts its cards and 1.
      required: [event, seat, points]
      properties:
        event: {type: string, const: trick_won}
        seat: {$ref: '#/components/schemas/SeatNumber'}
        points: {type: integer}
    HandScoredEvent:
      type: object
      description: The hand is over, and its seed is revealed.
      required: [event, points, scored, score, multiplier, seed, cuts]
      properties:
        event: {type: string, const: hand_scored}
        points: {$ref: '#/components/schemas/PerTeam'}
        scored: {$ref: '#/components/schemas/PerTeam'}
        score: {$ref: '#/components/schemas/PerTeam'}
        multiplier: {type: integer}
        seed: {$ref: '#/components/schemas/Seed'}
        cuts: {$ref: '#/components/schemas/Cuts'}
    GameOverEvent:
      type: object
      description: The game has finished.
      required: [event, winner, score]
      properties:
        event: {type: string, const: game_over}
        winner: {$ref: '#/components/schemas/Winner'}
        score: {$ref: '#/components/schemas/PerTeam'}
    ResumedEvent:
      type: object
      description: The server or its database was away. The turn has a fresh deadline.
      required: [event]
      properties:
        event: {type: string, const: resumed}
    AbandonedEvent:
      type: object
      description: Everybody has gone, and the table has ended with no result.
      required: [event]
      properties:
        event: {type: string, const: abandoned}
    RematchEvent:
      type: object
      description: A player has offered a rematch at `table`.
      required: [event, table]
      properties:
        event: {type: string, const: rematch}
        table: {$ref: '#/components/schemas/Id'}
    ReseededEvent:
      type: object
      description: |
        The server has been restored from a backup, so the next deal's seed may have been seen. It
        has a new one, which nobody has cut. A game whose hand in play may have been seen is unrated.
      required: [event, next_commitment, rated]
      properties:
        event: {type: string, const: reseeded}
        next_commitment: {$ref: '#/components/schemas/Commitment'}
        rated: {type: boolean}
