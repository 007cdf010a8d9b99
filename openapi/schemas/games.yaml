components:
  schemas:
    GameSummary:
      type: object
      required: [id, you, score, winner, rules, players, rated, offline, rating_change, finished_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        you: {$ref: '#/components/schemas/SeatNumber'}
        score: {$ref: '#/components/schemas/PerTeam'}
        winner: {$ref: '#/components/schemas/Winner'}
        rules: {$ref: '#/components/schemas/Rules'}
        players: {$ref: '#/components/schemas/Players'}
        rated: {type: boolean}
        offline: {type: boolean, description: 'Whether it was played on a device, and uploaded.'}
        voided: {type: boolean, description: Staff have taken back what it did to ratings.}
        rating_change:
          type: [integer, 'null']
          description: Null if the caller was not rated for it, and in the moment before it is counted.
        finished_at: {$ref: '#/components/schemas/Time'}
      examples:
        - id: 7c9e6679-7425-40de-944b-e07fc1f90ae7
          you: 0
          score: [108, 74]
          winner: 0
          rules: {variant: lliure, target: 101, sant_vicenc: always, doubling: 2-4-8,
                  max_hands: null, max_minutes: null, blind_partner: false, turn_seconds: 30}
          players: [{id: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11, username: Núria}, null, null, null]
          rated: false
          offline: false
          rating_change: null
          finished_at: '2026-01-01T20:41:13.000Z'
    GameRecord:
      type: object
      description: The hands of a game that have been scored. `docs/fair-deals.md` explains it.
      required: [format, version, id, phase, rules, players, score, winner, hands]
      properties:
        format: {type: string, const: botifarra-game}
        version: {type: integer, const: 1}
        id: {$ref: '#/components/schemas/Id'}
        phase: {$ref: '#/components/schemas/Phase'}
        rules: {$ref: '#/components/schemas/Rules'}
        rated: {type: boolean}
        offline: {type: boolean, description: 'If so, its hands have no `commitment`, `seed` or `cuts`.'}
        ended_at: {$ref: '#/components/schemas/TimeOrNull'}
        players: {$ref: '#/components/schemas/Players'}
        score: {$ref: '#/components/schemas/PerTeam'}
        winner: {$ref: '#/components/schemas/Winner'}
        hands:
          type: array
          maxItems: 999
          items: {$ref: '#/components/schemas/HandRecord'}
    HandRecord:
      type: object
      required: [number, dealer, deal, calls, tricks, declarer, trump, multiplier, points, scored]
      properties:
        number: {type: integer, minimum: 1}
        dealer: {$ref: '#/components/schemas/SeatNumber'}
        commitment: {$ref: '#/components/schemas/Commitment'}
        seed: {$ref: '#/components/schemas/Seed'}
        cuts: {$ref: '#/components/schemas/Cuts'}
        deal:
          type: array
          description: The twelve cards of each seat.
          minItems: 4
          maxItems: 4
          items: {$ref: '#/components/schemas/Cards'}
        calls: {$ref: '#/components/schemas/Calls'}
        tricks:
          type: array
          minItems: 12
          maxItems: 12
          items: {$ref: '#/components/schemas/Trick'}
        by_bot:
          type: array
          description: The actions that a bot took, numbered from 0 through the calls and then the cards.
          maxItems: 56
          items: {type: integer, minimum: 0}
        declarer: {$ref: '#/components/schemas/SeatNumber'}
        trump: {$ref: '#/components/schemas/Trump'}
        multiplier: {type: integer, minimum: 1, maximum: 16}
        points: {$ref: '#/components/schemas/PerTeam'}
        scored: {$ref: '#/components/schemas/PerTeam'}
