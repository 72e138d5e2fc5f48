-- When its play ended. Its prizes then wait until Discord has said who is still a member.
ALTER TABLE tournaments ADD COLUMN closed_at INTEGER NOT NULL DEFAULT 0;

CREATE INDEX stacks_in_order ON purses (tournament_id, worth DESC, id) WHERE tournament_id <> 0;
CREATE INDEX entrants_by_standing ON entrants (tournament_id, withdrawn, server_id);
CREATE INDEX entrants_in_the_final ON entrants (tournament_id, finalist, server_id, seat) WHERE finalist = 1;

-- The round's game again, so that a player's latest rounds of one game are read from an index.
ALTER TABLE seats ADD COLUMN game TEXT NOT NULL DEFAULT '';
UPDATE seats SET game = (SELECT game FROM rounds WHERE id = round_id);
CREATE INDEX seats_by_game ON seats (account_id, game, round_id);

-- For erasing a server. Every query names its server, and the + 0 keeps them all off these.
CREATE INDEX entries_to_erase ON entries ((server_id + 0));
CREATE INDEX actions_to_erase ON actions ((server_id + 0));
CREATE INDEX places_to_erase ON places ((server_id + 0));
CREATE INDEX slips_to_erase ON slips ((server_id + 0));
CREATE INDEX seats_to_erase ON seats ((server_id + 0));
CREATE INDEX rounds_to_erase ON rounds ((server_id + 0));
CREATE INDEX stats_to_erase ON stats ((server_id + 0));
CREATE INDEX proposals_to_erase ON proposals ((server_id + 0));
CREATE INDEX import_rows_to_erase ON import_rows ((server_id + 0));
CREATE INDEX tables_to_erase ON tables ((server_id + 0));
CREATE INDEX last_bets_to_erase ON last_bets ((server_id + 0));
CREATE INDEX entrants_to_erase ON entrants ((server_id + 0));
CREATE INDEX habits_to_erase ON habits ((server_id + 0));

-- A server that has the commands without the bot may have been marked for erasure while it played.
UPDATE deadlines SET due_at = (
    SELECT MAX(at) + 30 * 86400 FROM entries e
    WHERE e.server_id + 0 = deadlines.server_id AND reason IN ('stake', 'daily')
) WHERE kind = 'server_erasure' AND EXISTS (
    SELECT 1 FROM entries e
    WHERE e.server_id + 0 = deadlines.server_id AND reason IN ('stake', 'daily')
      AND at + 30 * 86400 > due_at
);
