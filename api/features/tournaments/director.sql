-- name: list_due_tournaments
(SELECT id FROM tournaments
 WHERE least(next_round_at, next_table_at) <= now()
   AND NOT (settings->>'venue' = 'online' AND EXISTS (SELECT FROM maintenance))
 ORDER BY least(next_round_at, next_table_at) LIMIT 200)
UNION
(SELECT DISTINCT tournament_id FROM tournament_games WHERE is_news LIMIT 200);

-- name: purge_tournaments
-- Nobody is left who could delete these.
DELETE FROM tournaments WHERE id IN (
    SELECT id FROM tournaments t
    WHERE club_id IS NULL AND changed_at < (SELECT trusted_now()) - interval '1 year'
      AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id)
      AND NOT EXISTS (SELECT FROM tournament_pairs p JOIN tournament_players ON pair_id = p.id
                      WHERE p.tournament_id = t.id AND user_id IS NOT NULL)
    LIMIT 20 FOR UPDATE SKIP LOCKED);
