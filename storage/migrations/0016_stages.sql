-- A tournament is a list of stages, counted from 0. Until now the only later stage was a final.
ALTER TABLE tournaments ADD COLUMN stage_number INTEGER NOT NULL DEFAULT 0; -- the latest to begin
ALTER TABLE entrants ADD COLUMN stage_number INTEGER NOT NULL DEFAULT 0; -- the furthest reached
ALTER TABLE tables ADD COLUMN stage_number INTEGER NOT NULL DEFAULT 0;

-- In the live format, the table was the first stage.
UPDATE tournaments SET stage_number = 1
WHERE table_id <> 0 AND in_arena = 0 AND replace(terms, '"format": "live"', '') = terms;
UPDATE entrants SET stage_number = finalist
WHERE tournament_id IN (SELECT id FROM tournaments WHERE stage_number = 1);
UPDATE tables SET stage_number = 1
WHERE id IN (SELECT table_id FROM tournaments WHERE stage_number = 1);

DROP INDEX entrants_in_the_final;
CREATE INDEX entrants_by_stage ON entrants (tournament_id, server_id, stage_number, seat);
ALTER TABLE entrants DROP COLUMN finalist;
ALTER TABLE tournaments DROP COLUMN in_arena;
