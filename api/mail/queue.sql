-- name: count_recent_mail
SELECT count(*) FILTER (WHERE user_id = $1) AS for_account,
       count(*) FILTER (WHERE recipient = $2) AS for_address,
       ceil(extract(epoch FROM min(created_at) FILTER (WHERE user_id = $1)
                               + interval '1 hour' - now()))::integer AS wait_seconds
FROM outbox
WHERE (user_id = $1 OR recipient = $2) AND kind = 'mail' AND topic = $3
  AND created_at > now() - interval '1 hour';
