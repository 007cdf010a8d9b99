components:
  schemas:
    SanctionKind:
      type: string
      enum: [mute, ban]
    ReportKind:
      type: string
      enum: [user, message, avatar]
    ReportReason:
      type: string
      enum: [abuse, spam, cheating, inappropriate, other]
    ReportedUserDeleted:
      type: boolean
      description: |
        The account is gone. `user` is then the nil id with an empty name, and the name is `[…]` in
        the report's texts.
    ReportStatus:
      type: string
      enum: [open, upheld, dismissed]
    Sanction:
      type: object
      description: A mute or a ban. `until` is null if it is for good.
      required: [id, kind, reason, active, created_at, until, lifted_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/SanctionKind'}
        reason: {type: string}
        active: {type: boolean}
        created_at: {$ref: '#/components/schemas/Time'}
        until: {$ref: '#/components/schemas/TimeOrNull'}
        lifted_at: {$ref: '#/components/schemas/TimeOrNull'}
    StaffSanction:
      type: object
      required: [id, kind, reason, active, created_at, until, lifted_at, user, created_by]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/SanctionKind'}
        reason: {type: string}
        active: {type: boolean}
        created_at: {$ref: '#/components/schemas/Time'}
        until: {$ref: '#/components/schemas/TimeOrNull'}
        lifted_at: {$ref: '#/components/schemas/TimeOrNull'}
        user: {$ref: '#/components/schemas/User'}
        created_by: {$ref: '#/components/schemas/UserOrNull'}
    Report:
      type: object
      required: [id, kind, user, message, reason, comment, status, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/ReportKind'}
        user: {$ref: '#/components/schemas/User'}
        user_deleted: {$ref: '#/components/schemas/ReportedUserDeleted'}
        message: {type: [string, 'null']}
        reason: {$ref: '#/components/schemas/ReportReason'}
        comment: {type: [string, 'null']}
        status: {$ref: '#/components/schemas/ReportStatus'}
        created_at: {$ref: '#/components/schemas/Time'}
    StaffReport:
      type: object
      required:
        [id, kind, user, message, reason, comment, status, created_at, reporter, evidence,
         age_seconds, note, closed_by, closed_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/ReportKind'}
        user: {$ref: '#/components/schemas/User'}
        user_deleted: {$ref: '#/components/schemas/ReportedUserDeleted'}
        message: {type: [string, 'null']}
        reason: {$ref: '#/components/schemas/ReportReason'}
        comment: {type: [string, 'null']}
        status: {$ref: '#/components/schemas/ReportStatus'}
        created_at: {$ref: '#/components/schemas/Time'}
        reporter: {$ref: '#/components/schemas/UserOrNull'}
        evidence:
          type: string
          description: As it was when reported, the message, or the name and on a second line any bio.
        has_avatar: {type: boolean, description: Whether it keeps the picture that was reported.}
        age_seconds: {type: integer, description: How long it has waited or did wait.}
        note: {type: [string, 'null']}
        closed_by: {$ref: '#/components/schemas/UserOrNull'}
        closed_at: {$ref: '#/components/schemas/TimeOrNull'}
    StaffUser:
      type: object
      required:
        [id, username, guest, role, created_at, last_seen_at, muted, banned, open_reports]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        username: {type: string}
        guest: {type: boolean}
        role: {$ref: '#/components/schemas/Role'}
        created_at: {$ref: '#/components/schemas/Time'}
        last_seen_at: {$ref: '#/components/schemas/TimeOrNull'}
        muted: {type: boolean}
        banned: {type: boolean}
        open_reports: {type: integer}
    StaffTable:
      type: object
      description: A table from the outside. It has no cards and no code.
      required:
        [id, phase, visibility, quick, rules, bot_level, hints, chat, players, score, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        phase: {$ref: '#/components/schemas/Phase'}
        visibility: {$ref: '#/components/schemas/Visibility'}
        quick: {type: boolean}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hints: {type: boolean}
        chat: {$ref: '#/components/schemas/TableChat'}
        players: {$ref: '#/components/schemas/Players'}
        score: {$ref: '#/components/schemas/PerTeam'}
        created_at: {$ref: '#/components/schemas/Time'}
    StaffGame:
      type: object
      required:
        [id, phase, visibility, quick, rules, bot_level, hints, chat, players, score, created_at,
         winner, ended_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        phase: {$ref: '#/components/schemas/Phase'}
        visibility: {$ref: '#/components/schemas/Visibility'}
        quick: {type: boolean}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hints: {type: boolean}
        chat: {$ref: '#/components/schemas/TableChat'}
        players: {$ref: '#/components/schemas/Players'}
        score: {$ref: '#/components/schemas/PerTeam'}
        created_at: {$ref: '#/components/schemas/Time'}
        winner: {$ref: '#/components/schemas/Winner'}
        ended_at: {$ref: '#/components/schemas/Time'}
    FilteredWord:
      type: object
      required: [id, word]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        word: {type: string}
    DayOfActivity:
      type: object
      description: Counted from what is still stored, so deletions and purges lower it.
      required: [date, new_accounts, players, games_finished, games_abandoned, messages, reports]
      properties:
        date: {$ref: '#/components/schemas/Date'}
        new_accounts: {type: integer}
        players: {type: integer, description: The accounts that finished a game.}
        games_finished: {type: integer}
        games_abandoned: {type: integer}
        messages: {type: integer}
        reports: {type: integer}
    AuditEntry:
      type: object
      required: [id, actor, action, input, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        actor: {$ref: '#/components/schemas/UserOrNull'}
        action: {type: string, description: The operation's id or the command's name.}
        input:
          type: object
          additionalProperties: true
          description: |
            Its parameters and its body. `id`, `reason` and `note` are removed once the account or
            the report that `id` named is gone.
        created_at: {$ref: '#/components/schemas/Time'}
