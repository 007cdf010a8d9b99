tags:
  - name: auth
    description: Getting, renewing and giving up tokens.
paths:
  /v1/auth/guest:
    post:
      operationId: createGuest
      tags: [auth]
      summary: Play without signing up
      description: Makes an account with a generated name. Its refresh token is the only way back in.
      x-rate-limit: signup
      security: []
      requestBody: {$ref: '#/components/requestBodies/Empty'}
      responses:
        '201': {$ref: '#/components/responses/Login'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/auth/register:
    post:
      operationId: register
      tags: [auth]
      summary: Make an account, or upgrade a guest
      description: |
        With a guest's token the guest becomes the account, and keeps its id, tables and games.
        Codes: `invalid_username`, `username_taken`, `already_registered`.
      x-lane: passwords
      x-rate-limit: signup
      security: [{}, {bearer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [username, password]
              properties:
                username:
                  type: string
                  maxLength: 100
                  description: |
                    2 to 24 letters or digits, with `_ - . · '` or single spaces among them. Letter
                    case, Unicode composition and surrounding spaces do not make a name different.
                password: {type: string, format: password, minLength: 8, maxLength: 256}
            example: {username: Núria, password: manilla i as de copes}
      responses:
        '201': {$ref: '#/components/responses/Login'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/auth/login:
    post:
      operationId: logIn
      tags: [auth]
      summary: Log in
      description: 'Codes: `invalid_credentials`.'
      x-lane: passwords
      x-rate-limit: password
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [username, password]
              properties:
                username: {type: string, maxLength: 100}
                password: {type: string, format: password, maxLength: 1024}
            example: {username: núria, password: manilla i as de copes}
      responses:
        '200': {$ref: '#/components/responses/Login'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/auth/refresh:
    post:
      operationId: refresh
      tags: [auth]
      summary: Get new tokens
      description: |
        Keep the new refresh token in place of the old. The old one stays good until a successor of
        it has been used, so a lost reply or two racing refreshes do no harm. Sent after that, it is
        taken to be stolen and ends the login. Codes: `invalid_refresh_token`,
        `refresh_token_reused`.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [refresh_token]
              properties:
                refresh_token: {type: string, maxLength: 1024}
            example: {refresh_token: 3q0Zb1kq8m7hXxw4pT9sVn2RcLd6uYeAfGj5oHiKMN0}
      responses:
        '200': {$ref: '#/components/responses/Login'}
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
  /v1/auth/logout:
    post:
      operationId: logOut
      tags: [auth]
      summary: End this login
      description: Its tokens stop working at once and its sockets close. Other devices stay in.
      security: [{bearer: []}]
      requestBody: {$ref: '#/components/requestBodies/Empty'}
      responses:
        '204':
          description: The login has ended.
        4XX: {$ref: '#/components/responses/Refused'}
        5XX: {$ref: '#/components/responses/Unavailable'}
components:
  requestBodies:
    Empty:
      content:
        application/json:
          schema: {type: object, additionalProperties: false}
          example: {}
  responses:
    Login:
      description: A login.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Login'}
