ALTER TABLE rounds ADD COLUMN dealing TEXT NOT NULL DEFAULT ''; -- or 'arena'

ALTER TABLE tables ADD COLUMN dealing TEXT NOT NULL DEFAULT '';
-- JSON, of accounts: who has acted in this round, and who is asked in an arena's present step.
ALTER TABLE tables ADD COLUMN acted TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN asked TEXT NOT NULL DEFAULT '[]';
-- JSON: [account, move, milliseconds] for each answer. They become moves when the step ends.
ALTER TABLE tables ADD COLUMN choices TEXT NOT NULL DEFAULT '[]';

ALTER TABLE tables ADD COLUMN step_ends INTEGER NOT NULL DEFAULT 0; -- as its clock was first set

-- An arena for wallet chips ranks its players by what they have won there.
ALTER TABLE last_bets ADD COLUMN net INTEGER;
ALTER TABLE last_bets ADD COLUMN rank_before INTEGER NOT NULL DEFAULT 0;

-- Rounds at a shared table in which they acted, and did not.
ALTER TABLE entrants ADD COLUMN acted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
-- Scored by skill: millionths of a bet given away, and the time taken.
ALTER TABLE entrants ADD COLUMN cost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN millis INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN round_millis INTEGER NOT NULL DEFAULT 0; -- until it settles
ALTER TABLE entrants ADD COLUMN rank_before INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN secret_round INTEGER NOT NULL DEFAULT 0; -- of their one secret bet

ALTER TABLE tournaments ADD COLUMN in_arena INTEGER NOT NULL DEFAULT 0;
-- What an absent player would have given away so far, which a latecomer is charged.
ALTER TABLE tournaments ADD COLUMN absent_cost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN absent_millis INTEGER NOT NULL DEFAULT 0;

-- An event that has begun keeps its rules: its table waits for everyone, and pays the absent.
ALTER TABLE tournaments ADD COLUMN waits_for_all INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET waits_for_all = 1 WHERE stage <> 'waiting';

ALTER TABLE tournaments ADD COLUMN entered INTEGER NOT NULL DEFAULT 0; -- less the withdrawn
UPDATE tournaments SET entered = (
    SELECT COUNT(*) FROM entrants WHERE tournament_id = tournaments.id AND withdrawn = 0
);
