-- Reviews of hands. One holds nothing about a person, not even who asked: it goes with its game.

CREATE TABLE reviews (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    hand smallint NOT NULL,
    asked_at timestamptz NOT NULL DEFAULT now(),
    -- A node claims it for a while. If that node dies, another takes it, but not for ever.
    claimed_until timestamptz NOT NULL DEFAULT '-infinity',
    attempts_left smallint NOT NULL DEFAULT 3,
    findings json, -- as the API gives them, but with no texts; null until it is ready
    PRIMARY KEY (table_id, hand)
);
CREATE INDEX reviews_to_do ON reviews (asked_at) WHERE findings IS NULL AND attempts_left > 0;
