-- name: longest_sanction
SELECT reason, coalesce(floor(extract(epoch FROM ends_at) * 1000), 0)::bigint AS until
FROM active_sanctions WHERE user_id = $1 AND kind = $2
ORDER BY ends_at DESC NULLS FIRST LIMIT 1;

-- name: match_filtered_words
-- Each prefix of each word is looked up by index, so the list's length does not matter.
SELECT DISTINCT w.n - 1 AS position
FROM json_array_elements_text($1) WITH ORDINALITY AS w(key, n),
     generate_series(1, least(length(w.key), 64)) AS size
WHERE EXISTS (SELECT FROM filtered_words f
              WHERE f.key = left(w.key, size) AND (f.is_prefix OR size = length(w.key)));

-- name: find_report
SELECT user_id, game_id FROM reports r WHERE id = $1 AND may_see_report(r, $2);

-- name: require_new_games_allowed
SELECT require_new_games_allowed($1);

-- name: record_audit
INSERT INTO audit_log (actor_id, action, input) VALUES ($1, $2, $3);
