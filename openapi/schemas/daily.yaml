components:
  schemas:
    DailyChallenge:
      type: object
      required: [date, number, tricks, ends_at, counts_until]
      properties:
        date: {$ref: '#/components/schemas/Date'}
        number: {type: integer, description: 'One more each day, from 1 on 2025-01-01.'}
        tricks:
          type: array
          description: The easiest first.
          minItems: 5
          maxItems: 5
          items:
            type: object
            required: [trump, cards]
            properties:
              trump: {$ref: '#/components/schemas/Trump'}
              cards: {$ref: '#/components/schemas/WholeTrick'}
        ends_at:
          $ref: '#/components/schemas/Time'
          description: The midnight at which the next challenge comes out.
        counts_until:
          $ref: '#/components/schemas/Time'
          description: The end of the grace period. An answer before then is on time.
    DailyAnswers:
      type: array
      description: For each trick, the position of the card that wins it.
      minItems: 5
      maxItems: 5
      items: {$ref: '#/components/schemas/TrickPosition'}
    DailyScore:
      type: integer
      description: The right answers.
      minimum: 0
      maximum: 5
    DailyDistribution:
      type: array
      description: How many have scored 0, 1 and so on to 5, guests and latecomers included.
      minItems: 6
      maxItems: 6
      items: {type: integer, minimum: 0}
    Streak:
      type: integer
      description: The days in a row played on time, whatever the score. 0 once a day is missed.
    BestStreak:
      type: integer
      description: The longest streak ever.
    DailyAttempt:
      type: object
      required: [date, number, answers, score, on_time, played_at]
      properties:
        date: {$ref: '#/components/schemas/Date'}
        number: {type: integer}
        answers: {$ref: '#/components/schemas/DailyAnswers'}
        score: {$ref: '#/components/schemas/DailyScore'}
        on_time: {type: boolean, description: Whether it counts for streaks and leaderboards.}
        played_at: {$ref: '#/components/schemas/Time'}
    DailyResult:
      type: object
      description: A `DailyAttempt` and its solutions, with the streaks and distribution as they are now.
      required:
        [date, number, answers, score, on_time, played_at, streak, best_streak, distribution, share,
         solutions, explanations]
      properties:
        date: {$ref: '#/components/schemas/Date'}
        number: {type: integer}
        answers: {$ref: '#/components/schemas/DailyAnswers'}
        score: {$ref: '#/components/schemas/DailyScore'}
        on_time: {type: boolean}
        played_at: {$ref: '#/components/schemas/Time'}
        streak: {$ref: '#/components/schemas/Streak'}
        best_streak: {$ref: '#/components/schemas/BestStreak'}
        distribution: {$ref: '#/components/schemas/DailyDistribution'}
        share: {type: string, description: A text to post that spoils nothing.}
        solutions: {$ref: '#/components/schemas/DailyAnswers'}
        explanations:
          type: array
          description: One for each trick.
          items: {$ref: '#/components/schemas/TrickSolution'}
    DailyPlace:
      type: object
      required: [rank, user, score]
      properties:
        rank: {type: integer, description: One more than the players who did better., minimum: 1}
        user: {$ref: '#/components/schemas/User'}
        score: {$ref: '#/components/schemas/DailyScore'}
    StreakPlace:
      type: object
      required: [rank, user, streak, best_streak]
      properties:
        rank: {type: integer, description: One more than the longer streaks., minimum: 1}
        user: {$ref: '#/components/schemas/User'}
        streak: {$ref: '#/components/schemas/Streak'}
        best_streak: {$ref: '#/components/schemas/BestStreak'}
    DailyParticipation:
      type: object
      required: [date, number, players, on_time, ranked, mean_score, distribution]
      properties:
        date: {$ref: '#/components/schemas/Date'}
        number: {type: integer}
        players: {type: integer, description: All who have answered that day's challenge.}
        on_time: {type: integer, description: Those of them who did so on time.}
        ranked: {type: integer, description: Those on time who are registered and not banned.}
        mean_score: {type: [number, 'null']}
        distribution: {$ref: '#/components/schemas/DailyDistribution'}
