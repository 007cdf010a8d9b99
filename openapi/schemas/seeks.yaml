components:
  schemas:
    VariantOrEither:
      description: Null for either.
      oneOf: [{$ref: '#/components/schemas/Variant'}, {type: 'null'}]
    MetTooOften:
      type: boolean
      description: The same four have played each other so often of late that the game moves no rating.
    SeekStatus:
      type: string
      description: '`awaiting_partner` until the partner names you too, and `found` until the first deal.'
      enum: [awaiting_partner, waiting, found, playing]
    Seek:
      type: object
      required: [table, status, variant, partner, since, until, met_too_often]
      properties:
        table:
          description: Null until four are found. Watch it or fetch it, to say that you are there.
          oneOf: [{$ref: '#/components/schemas/Id'}, {type: 'null'}]
        status: {$ref: '#/components/schemas/SeekStatus'}
        variant: {$ref: '#/components/schemas/VariantOrEither'}
        partner: {$ref: '#/components/schemas/UserOrNull'}
        since: {$ref: '#/components/schemas/Time'}
        until:
          $ref: '#/components/schemas/TimeOrNull'
          description: While it is `found`, when the table is called off unless all four have come.
        met_too_often: {$ref: '#/components/schemas/MetTooOften'}
      examples:
        - table: null
          status: waiting
          variant: obligada
          partner: {id: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11, username: Núria}
          since: '2026-01-01T20:00:00.000Z'
          until: null
          met_too_often: false
    PartnerRequest:
      type: object
      required: [user, variant]
      properties:
        user: {$ref: '#/components/schemas/User'}
        variant: {$ref: '#/components/schemas/VariantOrEither'}
    SeekQueue:
      type: object
      required: [waiting, variants, you, asked_by]
      properties:
        waiting: {type: integer, description: 'The people who are ready to be seated, the caller included.'}
        variants:
          type: object
          description: How many of them would play each.
          required: [lliure, obligada]
          properties:
            lliure: {type: integer}
            obligada: {type: integer}
        you:
          oneOf: [{$ref: '#/components/schemas/Seek'}, {type: 'null'}]
        asked_by:
          type: array
          description: Friends who have named the caller as their partner, and wait to be named back.
          maxItems: 20
          items: {$ref: '#/components/schemas/PartnerRequest'}
