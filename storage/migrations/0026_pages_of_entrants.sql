-- A page of standings, an event's prizes and a member's latest titles read no other entrant.
CREATE INDEX entrants_by_place ON entrants (tournament_id, server_id, place, played DESC, seat)
WHERE place > 0;
CREATE INDEX entrants_by_seat ON entrants (tournament_id, server_id, seat, place, withdrawn);
CREATE INDEX entrants_with_prizes ON entrants (tournament_id, server_id, prize) WHERE prize > 0;
CREATE INDEX entrants_with_titles ON entrants (account_id, server_id, title, tournament_id)
WHERE title = 1;

-- A rank in open play is counted along the index alone.
ALTER TABLE purses ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0; -- a stack whose entrant is out
UPDATE purses SET unranked = 1 WHERE tournament_id <> 0 AND NOT EXISTS (
    SELECT 1 FROM entrants e WHERE e.tournament_id = purses.tournament_id
    AND e.account_id = purses.account_id AND e.withdrawn = 0
);
DROP INDEX stacks_in_order;
CREATE INDEX stacks_in_order ON purses (tournament_id, server_id, unranked, worth DESC, id)
WHERE tournament_id <> 0;
