components:
  schemas:
    Presence:
      type: string
      description: |
        `online` with any socket open; `playing` while one of them watches a game under way in which
        the user has a seat.
      enum: [offline, online, playing]
    FriendStatus:
      type: string
      enum: [pending, friends]
    FriendDirection:
      type: string
      description: '`outgoing` if you asked first, and `incoming` if they did.'
      enum: [incoming, outgoing]
    Friend:
      type: object
      description: A friendship, or a request for one.
      required: [user, status, direction, presence, since]
      properties:
        user: {$ref: '#/components/schemas/User'}
        status: {$ref: '#/components/schemas/FriendStatus'}
        direction: {$ref: '#/components/schemas/FriendDirection'}
        presence:
          description: Null until you are friends.
          oneOf: [{$ref: '#/components/schemas/Presence'}, {type: 'null'}]
        since: {$ref: '#/components/schemas/Time'}
    Block:
      type: object
      required: [user, since]
      properties:
        user: {$ref: '#/components/schemas/User'}
        since: {$ref: '#/components/schemas/Time'}
    Invitation:
      type: object
      description: To accept it, join with the `code` of its `table`, whose `you` is the seat kept, if any.
      required: [id, sender, recipient, table, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        sender: {$ref: '#/components/schemas/User'}
        recipient: {$ref: '#/components/schemas/User'}
        table: {$ref: '#/components/schemas/TableSummary'}
        created_at: {$ref: '#/components/schemas/Time'}
    ChatKind:
      type: string
      enum: [general, table, private, club]
    ChatTable:
      type: [string, 'null']
      format: uuid
      description: The table's id, in table chat.
    ChatClub:
      type: [string, 'null']
      format: uuid
      description: The club's id, in a club's chat.
    MessageSeq:
      type: integer
      description: A message's place in its chat. It rises, and may have gaps; 0 is before them all.
      minimum: 0
      maximum: 9007199254740991
    Message:
      type: object
      required: [id, chat, seq, sender, table, recipient, text, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        chat: {$ref: '#/components/schemas/ChatKind'}
        seq: {$ref: '#/components/schemas/MessageSeq'}
        sender: {$ref: '#/components/schemas/User'}
        table: {$ref: '#/components/schemas/ChatTable'}
        club: {$ref: '#/components/schemas/ChatClub'}
        recipient: {$ref: '#/components/schemas/UserOrNull'}
        text: {type: string, description: 'Plain text, never markup.'}
        created_at: {$ref: '#/components/schemas/Time'}
    RemovedMessage:
      type: object
      description: A message without its text.
      required: [id, chat, seq, sender, table, recipient, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        chat: {$ref: '#/components/schemas/ChatKind'}
        seq: {$ref: '#/components/schemas/MessageSeq'}
        sender: {$ref: '#/components/schemas/User'}
        table: {$ref: '#/components/schemas/ChatTable'}
        club: {$ref: '#/components/schemas/ChatClub'}
        recipient: {$ref: '#/components/schemas/UserOrNull'}
        created_at: {$ref: '#/components/schemas/Time'}
    UnreadCount:
      type: integer
      description: Other people's messages after the read mark. It stops at 1000.
    ReadMark:
      type: object
      description: How far you have read in one chat. Nobody else is shown it.
      required: [chat, table, user, seq, unread]
      properties:
        chat: {$ref: '#/components/schemas/ChatKind'}
        table: {$ref: '#/components/schemas/ChatTable'}
        club: {$ref: '#/components/schemas/ChatClub'}
        user:
          type: [string, 'null']
          format: uuid
          description: The other person's id, in a conversation.
        seq: {$ref: '#/components/schemas/MessageSeq'}
        unread: {$ref: '#/components/schemas/UnreadCount'}
    Conversation:
      type: object
      required: [user, read_seq, unread, last_message]
      properties:
        user: {$ref: '#/components/schemas/User'}
        read_seq: {$ref: '#/components/schemas/MessageSeq'}
        unread: {$ref: '#/components/schemas/UnreadCount'}
        last_message: {$ref: '#/components/schemas/Message'}
    Unread:
      type: object
      description: What is waiting, for an app's badges.
      required: [messages, friend_requests, invitations, clubs]
      properties:
        messages: {type: integer, description: Unread private messages.}
        friend_requests: {type: integer, description: Requests to answer.}
        invitations: {type: integer}
        clubs: {type: integer, description: 'Invitations to clubs, and requests to join yours.'}
