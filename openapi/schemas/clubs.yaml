components:
  schemas:
    ClubName:
      type: string
      description: No two differ only in case, accents or punctuation.
      minLength: 2
      maxLength: 60
    ClubDescription:
      type: string
      description: Plain text, which may have several lines. Filtered words are masked.
      maxLength: 2000
    ClubJoining:
      type: string
      description: Whether anybody may join, an organiser must accept them, or one must invite them.
      enum: [open, request, invitation]
    ClubStatus:
      type: string
      description: An organiser is a member too.
      enum: [organiser, member, requested, invited, barred]
    SeasonNumber:
      type: integer
      minimum: 1
      maximum: 1000000
    Club:
      type: object
      required:
        [id, name, description, picture, has_picture, joining, rules, hints, chat, members,
         organisers, season, created_at, you, unread, requests]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        name: {type: string}
        description: {type: string}
        picture: {type: string, description: 'Its path, which changes when the picture does.'}
        has_picture: {type: boolean, description: False while it is the generated one.}
        joining: {$ref: '#/components/schemas/ClubJoining'}
        rules: {$ref: '#/components/schemas/Rules'}
        hints: {type: boolean}
        chat: {$ref: '#/components/schemas/TableChat'}
        members: {type: integer, description: 'How many, with the organisers.'}
        organisers:
          type: array
          description: But for any with whom you have a block.
          items: {$ref: '#/components/schemas/User'}
        season: {$ref: '#/components/schemas/SeasonNumber'}
        created_at: {$ref: '#/components/schemas/Time'}
        you:
          description: Null for a stranger.
          oneOf: [{$ref: '#/components/schemas/ClubStatus'}, {type: 'null'}]
        unread: {$ref: '#/components/schemas/UnreadCount'}
        requests: {type: integer, description: 'Requests to answer, if you are an organiser.'}
    ClubPerson:
      type: object
      required: [user, status, since]
      properties:
        user: {$ref: '#/components/schemas/User'}
        status: {$ref: '#/components/schemas/ClubStatus'}
        since: {$ref: '#/components/schemas/Time'}
    ClubSeason:
      type: object
      required: [number, starts_at, ends_at]
      properties:
        number: {$ref: '#/components/schemas/SeasonNumber'}
        starts_at: {$ref: '#/components/schemas/Time'}
        ends_at: {$ref: '#/components/schemas/TimeOrNull'}
    ClubRank:
      type: object
      required: [rank, players, games, wins, draws, points_for, points_against]
      properties:
        rank: {type: integer, description: Equals share one.}
        players:
          type: array
          description: One member, or the two of a pair.
          minItems: 1
          maxItems: 2
          items: {$ref: '#/components/schemas/User'}
        games: {type: integer}
        wins: {type: integer}
        draws: {type: integer}
        points_for: {type: integer}
        points_against: {type: integer}
