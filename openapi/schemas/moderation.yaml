components:
  schemas:
    SanctionKind:
      type: string
      enum: [warning, mute, ban]
    StaffReason:
      type: string
      description: Those whom it concerns are shown this.
      maxLength: 250
    SanctionMinutes:
      type: integer
      description: How long a mute or a ban lasts. Leave it out for good.
      minimum: 1
      maximum: 5256000
    ReportKind:
      type: string
      enum: [user, message, avatar, club, club_picture]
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
      description: '`until` is null if it is for good. A warning is `active` until it is read.'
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
        report: {type: [string, 'null'], description: The report that it answers.}
    Report:
      type: object
      required: [id, kind, user, message, reason, comment, status, created_at]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        kind: {$ref: '#/components/schemas/ReportKind'}
        user: {$ref: '#/components/schemas/User'}
        user_deleted: {$ref: '#/components/schemas/ReportedUserDeleted'}
        message: {type: [string, 'null']}
        game: {type: [string, 'null']}
        club: {type: [string, 'null']}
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
        game: {type: [string, 'null']}
        club: {type: [string, 'null']}
        reason: {$ref: '#/components/schemas/ReportReason'}
        comment: {type: [string, 'null']}
        status: {$ref: '#/components/schemas/ReportStatus'}
        created_at: {$ref: '#/components/schemas/Time'}
        reporter: {$ref: '#/components/schemas/UserOrNull'}
        evidence:
          type: string
          description: As it was when reported, the message, or the name and below it any bio or description.
        has_avatar: {type: boolean, description: Whether it keeps the picture that was reported.}
        group_size:
          type: integer
          description: The reports of the same thing that close together, this one included.
        age_seconds: {type: integer, description: How long it has waited or did wait.}
        note: {type: [string, 'null']}
        closed_by: {$ref: '#/components/schemas/UserOrNull'}
        closed_at: {$ref: '#/components/schemas/TimeOrNull'}
    ReportCase:
      type: object
      required: [report, others, messages, table, game, sanctions]
      properties:
        report: {$ref: '#/components/schemas/StaffReport'}
        others:
          type: array
          description: The first 20 other reports of the same thing.
          items: {$ref: '#/components/schemas/StaffReport'}
        messages:
          type: array
          description: |
            A reported message, unless it is gone, with up to five on each side. None is from after
            the report.
          items: {$ref: '#/components/schemas/Message'}
        table:
          description: The game that it names, while that is under way.
          oneOf: [{$ref: '#/components/schemas/StaffTable'}, {type: 'null'}]
        game:
          description: The same, once it has ended.
          oneOf: [{$ref: '#/components/schemas/StaffGame'}, {type: 'null'}]
        sanctions:
          type: array
          description: The last 20 of its subject's.
          items: {$ref: '#/components/schemas/StaffSanction'}
    Notices:
      type: object
      required: [mute, warnings, closed_reports, open_reports]
      properties:
        mute:
          description: The longest in force.
          oneOf: [{$ref: '#/components/schemas/Sanction'}, {type: 'null'}]
        warnings:
          type: array
          description: The first 10 that are unread.
          items: {$ref: '#/components/schemas/Sanction'}
        closed_reports:
          type: array
          description: The first 10 of the caller's reports whose outcome is unread.
          items: {$ref: '#/components/schemas/Report'}
        open_reports:
          type: integer
          description: For staff, the things that wait in the queue's first 1,000 reports. Otherwise 0.
    Status:
      title: ServerStatus
      type: object
      required: [announcement, new_games_stopped]
      properties:
        announcement:
          title: Announcement
          type: [object, 'null']
          description: Stop showing it at `until`, which sends no frame.
          required: [id, text, created_at, until]
          properties:
            id: {$ref: '#/components/schemas/Id'}
            text: {type: string}
            created_at: {$ref: '#/components/schemas/Time'}
            until: {$ref: '#/components/schemas/TimeOrNull'}
        new_games_stopped: {type: boolean}
    Maintenance:
      type: object
      required: [new_games_stopped, since, games_under_way]
      properties:
        new_games_stopped: {type: boolean}
        since: {$ref: '#/components/schemas/TimeOrNull'}
        games_under_way:
          type: integer
          description: Not those against bots that have no clock and have been put down.
    StaffUser:
      type: object
      required:
        [id, username, guest, role, created_at, last_seen_at, muted, banned, open_reports]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        username: {type: string}
        guest: {type: boolean}
        bot: {$ref: '#/components/schemas/BotMark'}
        owner: {$ref: '#/components/schemas/User'}
        role: {$ref: '#/components/schemas/Role'}
        created_at: {$ref: '#/components/schemas/Time'}
        last_seen_at: {$ref: '#/components/schemas/TimeOrNull'}
        muted: {type: boolean}
        banned: {type: boolean}
        open_reports: {type: integer, description: Those about staff count only for an admin.}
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
        club: {type: [string, 'null']}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hints: {type: boolean}
        chat: {$ref: '#/components/schemas/TableChat'}
        players: {$ref: '#/components/schemas/Players'}
        score: {$ref: '#/components/schemas/PerTeam'}
        rated: {type: boolean}
        created_at: {$ref: '#/components/schemas/Time'}
        turn:
          type: [object, 'null']
          description: Null while nobody is to act.
          required: [seat, since, by_bot, connected]
          properties:
            seat: {$ref: '#/components/schemas/SeatNumber'}
            since: {$ref: '#/components/schemas/Time'}
            by_bot: {type: boolean, description: A bot is choosing for the seat.}
            connected: {type: boolean, description: Its player has a socket on the table.}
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
        club: {type: [string, 'null']}
        rules: {$ref: '#/components/schemas/Rules'}
        bot_level: {$ref: '#/components/schemas/BotLevel'}
        hints: {type: boolean}
        chat: {$ref: '#/components/schemas/TableChat'}
        players: {$ref: '#/components/schemas/Players'}
        score: {$ref: '#/components/schemas/PerTeam'}
        created_at: {$ref: '#/components/schemas/Time'}
        winner: {$ref: '#/components/schemas/Winner'}
        ended_at: {$ref: '#/components/schemas/Time'}
        rated: {type: boolean}
        voided: {type: boolean, description: Staff have seen to it that it moved no rating.}
        ended_by_staff: {type: boolean}
        walked_out: {type: array, items: {$ref: '#/components/schemas/User'}}
    FilteredWord:
      type: object
      required: [id, word]
      properties:
        id: {$ref: '#/components/schemas/Id'}
        word: {type: string}
    DayOfActivity:
      type: object
      description: Counted from what is still stored, so deletions and purges lower it. A day that is over is counted once a day.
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
        subject:
          $ref: '#/components/schemas/UserOrNull'
          description: The user that `input.id` is, or whose report or sanction it is.
        action: {type: string, description: The operation's id or the command's name.}
        input:
          type: object
          additionalProperties: true
          description: |
            Its parameters and its body. `id`, `reason`, `note` and `sanction` are removed once the
            account or the report that `id` named is gone.
        created_at: {$ref: '#/components/schemas/Time'}
