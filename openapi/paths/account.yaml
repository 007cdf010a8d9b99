tags:
  - name: account
    description: The caller's own account.
paths:
  /v1/me:
    get:
      operationId: getMe
      tags: [account]
      summary: The caller's account
      security: [{bearer: []}]
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Account'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
