-- A member's history has each round at its last entry, and passes over no bet that was taken back.
ALTER TABLE seats ADD COLUMN last_entry INTEGER;
UPDATE seats SET last_entry = latest.id FROM (
    SELECT ref, purse_id, MAX(id) AS id FROM entries
    WHERE reason IN ('stake', 'fee', 'payout', 'refund') GROUP BY ref, purse_id
) AS latest WHERE seats.round_id = latest.ref AND seats.purse_id = latest.purse_id;
CREATE INDEX seats_in_history ON seats (purse_id, last_entry);
CREATE INDEX entries_apart_from_rounds ON entries (purse_id, id)
WHERE reason NOT IN ('stake', 'fee', 'payout', 'refund');

-- The log's lines about one member, and the latest ends of seasons.
CREATE INDEX admin_log_by_actor ON admin_log (actor_id, id);
CREATE INDEX admin_log_by_target ON admin_log (target_id, id);
CREATE INDEX grants_by_purse ON entries (purse_id, ref) WHERE reason = 'grant';
CREATE INDEX admin_log_of_seasons ON admin_log (server_id, deed, at) WHERE deed = 'season';

CREATE INDEX gift_totals_by_size ON gift_totals (server_id, account_id, ABS(amount) DESC, to_id);
CREATE INDEX stacks_in_play ON purses (account_id, server_id)
WHERE tournament_id <> 0 AND worth > balance;
CREATE INDEX tournaments_finished ON tournaments (server_id, ends_at, id)
WHERE NOT status NOT IN ('done', 'refunded');

-- Imported members have no name until they are found, whether they have been looked for or not.
DROP INDEX accounts_unseen;
CREATE INDEX accounts_nameless ON accounts (server_id, name, missed_at, user_id) WHERE name = '';
