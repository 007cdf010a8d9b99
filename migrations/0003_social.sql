-- Friends, blocks and messages.

-- One row for a pair, whoever asked first, so that crossing requests make one friendship.
CREATE TABLE friendships (
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    asked_by uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    accepted_at timestamptz,
    PRIMARY KEY (low_id, high_id),
    CHECK (low_id < high_id)
);
CREATE INDEX friendships_by_high ON friendships (high_id);

CREATE TABLE blocks (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- General chat has neither a table nor a recipient.
CREATE TABLE messages (
    id uuid PRIMARY KEY,
    sender_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    table_id uuid REFERENCES tables ON DELETE CASCADE,
    recipient_id uuid REFERENCES users ON DELETE CASCADE,
    text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE FUNCTION friends_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT high_id FROM friendships WHERE low_id = person AND accepted_at IS NOT NULL
    UNION ALL
    SELECT low_id FROM friendships WHERE high_id = person AND accepted_at IS NOT NULL
$$;

-- Whether either has blocked the other.
CREATE FUNCTION blocked_between(one uuid, other uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((one, other), (other, one)))
$$;

-- Whether a message is one that this person was sent, or could read where it was said.
CREATE FUNCTION can_read_message(m messages, person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN m.recipient_id IS NOT NULL THEN person IN (m.sender_id, m.recipient_id)
                WHEN m.table_id IS NULL THEN true
                ELSE seat_of(m.table_id, person) IS NOT NULL
                     OR EXISTS (SELECT FROM tables WHERE id = m.table_id AND visibility = 'public')
           END
$$;
