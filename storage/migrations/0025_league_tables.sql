-- A league's table is written when a result is decided, and read from an index.
CREATE TABLE league_lines (
    server_id   INTEGER NOT NULL,
    account_id  INTEGER NOT NULL,
    league_id   INTEGER NOT NULL,
    rank        INTEGER NOT NULL, -- among all who have points, listed or not
    rank_before INTEGER NOT NULL, -- without the latest event; 0 if they then had no points
    points      INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    listed      INTEGER NOT NULL,
    results     TEXT    NOT NULL, -- their points in each event, the best first, as in '000012 000004 '
    PRIMARY KEY (server_id, account_id, league_id)
) STRICT;
CREATE INDEX league_lines_in_order ON league_lines (server_id, league_id, rank, account_id);
CREATE INDEX league_lines_unlisted
ON league_lines (server_id, league_id, listed, rank, rank_before, account_id) WHERE listed = 0;

CREATE INDEX leagues_by_end ON leagues (server_id, ended_at, id);
ALTER TABLE leagues ADD COLUMN played INTEGER NOT NULL DEFAULT 0; -- events that have given points
-- Whether its championship decided it, and not its table. Until now, every one that ended did.
ALTER TABLE leagues ADD COLUMN won_in_play INTEGER NOT NULL DEFAULT 0;
UPDATE leagues SET won_in_play = 1 WHERE championship_id <> 0 AND ended_at <> 0;

-- The tables as they stand.
CREATE TEMPORARY TABLE counted AS
SELECT id, league_id, ROW_NUMBER() OVER (PARTITION BY league_id ORDER BY ends_at DESC, id DESC) AS age
FROM tournaments t
WHERE league_id <> 0
  AND EXISTS (SELECT 1 FROM entrants e WHERE e.tournament_id = t.id AND e.points > 0);

UPDATE leagues SET played = events_played.n
FROM (SELECT league_id, COUNT(*) AS n FROM counted GROUP BY league_id) AS events_played
WHERE events_played.league_id = leagues.id;

-- Each is ranked twice: with every event, and without the latest.
CREATE TEMPORARY TABLE ranked AS
WITH results AS (
    SELECT c.league_id, e.account_id, e.points, left_out.latest,
           ROW_NUMBER() OVER (
               PARTITION BY c.league_id, left_out.latest, e.account_id ORDER BY e.points DESC
           ) AS nth
    FROM counted c JOIN entrants e ON e.tournament_id = c.id AND e.points > 0
    JOIN (SELECT 0 AS latest UNION ALL SELECT 1) AS left_out ON c.age > left_out.latest
), totals AS (
    SELECT r.league_id, r.latest, r.account_id, COUNT(*) AS played,
           SUM(CASE WHEN l.best = 0 OR r.nth <= l.best THEN r.points ELSE 0 END) AS points,
           group_concat(printf('%06d ', r.points), '') AS results
    -- group_concat takes its rows in this order, which the LIMIT keeps SQLite from dropping.
    FROM (SELECT * FROM results ORDER BY league_id, latest, account_id, nth LIMIT -1) AS r
    CROSS JOIN leagues l ON l.id = r.league_id
    GROUP BY r.league_id, r.latest, r.account_id
)
SELECT league_id, latest, account_id, played, points, results,
       RANK() OVER (PARTITION BY league_id, latest ORDER BY points DESC, results DESC) AS rank
FROM totals;

INSERT INTO league_lines
SELECT w.server_id, r.account_id, r.league_id, r.rank, COALESCE(earlier.rank, 0), r.points,
       r.played, w.listed, r.results
FROM ranked r JOIN purses w ON w.account_id = r.account_id AND w.tournament_id = 0
LEFT JOIN ranked earlier
ON earlier.league_id = r.league_id AND earlier.account_id = r.account_id AND earlier.latest = 1
WHERE r.latest = 0;

DROP TABLE counted;
DROP TABLE ranked;
