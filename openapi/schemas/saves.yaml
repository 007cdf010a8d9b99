components:
  schemas:
    SaveData:
      type: string
      description: |
        What `botifarra_save()` wrote, at most 32,768 bytes, in base64. Either alphabet is read,
        with or without padding and line breaks. `docs/offline.md` has the format.
      examples: [QlRGUwEAAAAAAQBlAAACAAAAAAAAAAOTEKzPW42MbSWJ2jc0NjYZLCylzA==]
    SaveRevision:
      type: string
      format: uuid
      description: Opaque. Every change to a saved game gives it another.
      examples: [b2d6f0a4-1c3e-4f58-9a7b-6e0d4c2a8f13]
    SaveSummary:
      type: object
      description: Where a saved game stands. The player has seat 0, and so is of team 0.
      required:
        [id, revision, device, created_at, updated_at,
         rules, bot_level, hand_number, score, finished, winner]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        revision: {$ref: '#/components/schemas/SaveRevision'}
        device: {type: [string, 'null'], description: The device that wrote it last.}
        created_at: {$ref: '#/components/schemas/Time'}
        updated_at: {$ref: '#/components/schemas/Time'}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hand_number: {type: integer, minimum: 1}
        score: {$ref: '#/components/schemas/PerTeam'}
        finished: {type: boolean}
        winner: {$ref: '#/components/schemas/Winner'}
    Save:
      type: object
      description: A `SaveSummary`, and the game itself.
      required:
        [id, revision, device, created_at, updated_at,
         rules, bot_level, hand_number, score, finished, winner, data]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        revision: {$ref: '#/components/schemas/SaveRevision'}
        device: {type: [string, 'null'], description: The device that wrote it last.}
        created_at: {$ref: '#/components/schemas/Time'}
        updated_at: {$ref: '#/components/schemas/Time'}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hand_number: {type: integer, minimum: 1}
        score: {$ref: '#/components/schemas/PerTeam'}
        finished: {type: boolean}
        winner: {$ref: '#/components/schemas/Winner'}
        data: {$ref: '#/components/schemas/SaveData'}
    UploadedGame:
      type: object
      description: The result that the server found by replaying the game.
      required: [id, repeated, rules, bot_level, hand_number, score, finished, winner]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        repeated: {type: boolean, description: Whether it had been uploaded before.}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hand_number: {type: integer, minimum: 1}
        score: {$ref: '#/components/schemas/PerTeam'}
        finished: {type: boolean}
        winner: {$ref: '#/components/schemas/Winner'}
