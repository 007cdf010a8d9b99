components:
  schemas:
    User:
      type: object
      description: What anyone may know of an account.
      required: [id, username]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        username: {type: string}
      examples:
        - {id: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11, username: Núria}
    UserOrNull:
      oneOf: [{$ref: '#/components/schemas/User'}, {type: 'null'}]
    Role:
      type: string
      enum: [player, moderator, admin]
    Account:
      type: object
      required: [id, username, guest, role, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        username: {type: string}
        guest: {type: boolean, description: True until the account has registered.}
        role: {$ref: '#/components/schemas/Role'}
        created_at: {$ref: '#/components/schemas/Time'}
      examples:
        - id: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11
          username: Núria
          guest: false
          role: player
          created_at: '2026-01-01T19:58:40.000Z'
    Login:
      type: object
      required: [access_token, refresh_token, token_type, expires_in, user]
      properties:
        access_token: {type: string}
        refresh_token: {type: string}
        token_type: {type: string, const: Bearer}
        expires_in: {type: integer, description: The access token's life in seconds.}
        user: {$ref: '#/components/schemas/Account'}
      examples:
        - access_token: eyJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl
          refresh_token: 3q0Zb1kq8m7hXxw4pT9sVn2RcLd6uYeAfGj5oHiKMN0
          token_type: Bearer
          expires_in: 900
          user:
            id: 3f1c2b9e-8d44-4a6b-b1f0-5e7a9c0d2e11
            username: Convidat-R4TW8Z
            guest: true
            role: player
            created_at: '2026-01-01T19:58:40.000Z'
