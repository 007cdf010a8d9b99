-- The mistakes that people made in a reviewed hand, sorted by kind, for their progress.
-- Older versions can still use this database.

-- [{decision, seat, kind, cost}]. Null until the review is ready and its game has ended.
ALTER TABLE reviews ADD COLUMN mistakes jsonb;
CREATE INDEX reviews_to_sort ON reviews (asked_at) WHERE findings IS NOT NULL AND mistakes IS NULL;
