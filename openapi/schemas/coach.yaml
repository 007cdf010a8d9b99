components:
  schemas:
    Appraisal:
      type: object
      description: |
        What a legal action is worth to the team of the seat to act: means over many deals of the
        unseen cards, to two decimals.
      required: [action, points, gain, error]
      properties:
        action: {$ref: '#/components/schemas/Action'}
        points: {type: number, description: 'Of the hand''s 72, with those already taken.'}
        gain:
          type: number
          description: The team's score for the hand less its opponents', with the multiplier.
        error:
          type: number
          description: The standard error of the difference between this `gain` and the choice's.
        reasons:
          type: array
          description: What speaks for it and against it, if anything plain does. Not in a review.
          items:
            type: object
            required: [code, text, in_favour]
            properties:
              code: {type: string, description: Stable. `docs/coach.md` lists them.}
              text: {type: string}
              in_favour: {type: boolean}
    Appraisals:
      type: array
      description: |
        Every legal action: the choice, and then the rest by `gain`. The choice may have a little
        less than another, for a convention, or much less, for the game's score.
      maxItems: 12
      items: {$ref: '#/components/schemas/Appraisal'}
    Advice:
      type: object
      required: [choice, summary, options]
      properties:
        choice: {$ref: '#/components/schemas/Action'}
        summary: {$ref: '#/components/schemas/Phrase'}
        options: {$ref: '#/components/schemas/Appraisals'}
    Deduction:
      type: object
      description: Something that the rules make certain about another seat's cards.
      required: [code, text, seat, holds, cards, trick, card]
      properties:
        code:
          type: string
          description: The cause.
          enum: [void, could_not_trump, could_not_beat, played_lowest, only_holder]
        text: {type: string}
        seat: {$ref: '#/components/schemas/SeatNumber'}
        holds: {type: boolean, description: 'Whether it holds all of `cards`, or none of them.'}
        cards: {$ref: '#/components/schemas/Cards', description: 'Of one suit, and all unseen.'}
        trick:
          type: [integer, 'null']
          description: The trick that showed it, from 1. Null for `only_holder`.
        card:
          description: What the seat played to that trick.
          oneOf: [{$ref: '#/components/schemas/Card'}, {type: 'null'}]
    Hint:
      type: object
      required: [turn, choice, summary, options, deductions]
      properties:
        turn: {$ref: '#/components/schemas/TurnNumber'}
        choice: {$ref: '#/components/schemas/Action'}
        summary: {$ref: '#/components/schemas/Phrase'}
        options: {$ref: '#/components/schemas/Appraisals'}
        deductions:
          type: array
          description: Seat by seat, from the caller's right.
          items: {$ref: '#/components/schemas/Deduction'}
    Hindsight:
      type: object
      description: |
        Exact, with all four hands face up and perfect play from here on. The player could not
        have known it. Points are their team's, of the hand's 72.
      required: [best, best_points, points]
      properties:
        best:
          $ref: '#/components/schemas/Action'
          description: The action taken, unless another was better.
        best_points: {type: integer, description: After `best`.}
        points: {type: integer, description: After the action taken.}
    Decision:
      type: object
      required: [seat, trick, action, by_bot, verdict, choice, cost, options, hindsight]
      properties:
        seat: {$ref: '#/components/schemas/SeatNumber'}
        trick: {type: [integer, 'null'], description: From 1. Null for a call.}
        action: {$ref: '#/components/schemas/Action', description: What was done.}
        by_bot: {type: boolean}
        verdict:
          type: string
          description: |
            `forced`: nothing else was legal. `best`: it is the `choice`. `reasonable`: its cost
            is slight, or could be sampling noise. `mistake`: it is neither.
          enum: [forced, best, reasonable, mistake]
        choice:
          $ref: '#/components/schemas/Action'
          description: What the expert would have done, knowing only what that seat knew.
        cost: {type: number, description: 'The `gain` given up against the choice, or 0.'}
        options: {$ref: '#/components/schemas/Appraisals', description: Empty if it was forced.}
        hindsight:
          description: Null where the cap on effort cut it off.
          oneOf: [{$ref: '#/components/schemas/Hindsight'}, {type: 'null'}]
    Review:
      type: object
      description: '`decisions`, `costliest` and `hindsight_from` come once it is `ready`.'
      required: [game, hand, you, status]
      properties:
        game: {$ref: '#/components/schemas/Id'}
        hand: {type: integer, description: Its number.}
        you: {$ref: '#/components/schemas/SeatNumberOrNull'}
        status:
          type: string
          description: One that has `failed` is tried again if it is asked for again.
          enum: [pending, ready, failed]
        decisions:
          type: array
          description: Every action of the hand in order, the calls and then the 48 cards.
          maxItems: 56
          items: {$ref: '#/components/schemas/Decision'}
        costliest:
          type: array
          description: Each seat's three worst mistakes at most, the dearest first.
          maxItems: 12
          items:
            type: object
            required: [decision, seat, cost, code, text]
            properties:
              decision: {type: integer, description: 'Its place in `decisions`, from 0.'}
              seat: {$ref: '#/components/schemas/SeatNumber'}
              cost: {type: number}
              code: {type: string, description: Stable. `docs/coach.md` lists them.}
              text: {type: string}
        hindsight_from:
          type: integer
          description: The first of `decisions` to have `hindsight`; 0 if the cap cut nothing.
