-- name: count_recent_mail
-- Here and below, a letter that is dated well ahead was written under a fast clock, and is not counted.
SELECT count(*) AS for_account,
       ceil(extract(epoch FROM min(created_at) + interval '1 hour' - now()))::integer AS wait_seconds
FROM outbox
WHERE user_id = $1 AND kind = 'mail' AND topic = $2
  AND created_at BETWEEN now() - interval '1 hour' AND now() + interval '1 hour';

-- name: count_mail_to_address
-- No row if the address has had $3 in the last hour. Its row's lock makes racing letters take turns.
INSERT INTO mail_recipients AS r (hash, sent_at)
VALUES (sha256(convert_to($2 || ' ' || $1, 'UTF8')), ARRAY[now()])
ON CONFLICT (hash) DO UPDATE SET sent_at = now() || r.sent_at[1:$3::integer - 1]
WHERE coalesce(r.sent_at[$3::integer] NOT BETWEEN now() - interval '1 hour' AND now() + interval '1 hour',
               true)
RETURNING hash;

-- name: purge_mail_recipients
DELETE FROM mail_recipients WHERE hash IN (
    SELECT hash FROM mail_recipients
    WHERE sent_at[1] < (SELECT trusted_now()) - interval '1 hour' LIMIT 50000);
