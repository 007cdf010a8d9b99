tags:
  - name: reports
    description: Reporting abuse, and seeing what moderators have decided about oneself.
paths:
  /v1/reports:
    post:
      operationId: createReport
      tags: [reports]
      summary: Report a user, a message or an avatar
      description: |
        Give `message` for that kind, and `user` for the other two. An exact repeat of a report
        that is open answers with the first; another reason, comment or evidence makes another.
        Codes: `user_not_found`, `message_not_found`.
      x-rate-limit: report
      x-storage: {bytes: 5120}
      security: [{bearer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [kind, reason]
              properties:
                kind: {$ref: '#/components/schemas/ReportKind'}
                user: {$ref: '#/components/schemas/Id'}
                message: {$ref: '#/components/schemas/Id'}
                reason: {$ref: '#/components/schemas/ReportReason'}
                comment: {type: string, maxLength: 2000}
            example: {kind: avatar, user: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11, reason: inappropriate}
      responses:
        '201':
          description: The report.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Report'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/me/sanctions:
    get:
      operationId: listMySanctions
      tags: [reports]
      summary: The caller's mutes and bans, newest first
      security: [{bearer: []}]
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [items, next]
                properties:
                  items: {type: array, items: {$ref: '#/components/schemas/Sanction'}}
                  next: {$ref: '#/components/schemas/NextCursor'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
