-- A result is recorded when it is decided.
ALTER TABLE tournaments ADD COLUMN field_size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN old_rules INTEGER NOT NULL DEFAULT 0; -- those of release 0.2.0
ALTER TABLE tournaments ADD COLUMN podium_id INTEGER; -- a message
ALTER TABLE entrants ADD COLUMN disqualified INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN earlier_rank INTEGER NOT NULL DEFAULT 0; -- in the stage before
ALTER TABLE entrants ADD COLUMN champion INTEGER NOT NULL DEFAULT 0; -- has won any role
ALTER TABLE entrants ADD COLUMN title INTEGER NOT NULL DEFAULT 0;

UPDATE tournaments SET old_rules = 1 WHERE status <> 'waiting';
UPDATE tournaments SET field_size = (
    SELECT COUNT(*) FROM entrants WHERE tournament_id = tournaments.id AND place > 0
) WHERE status = 'done';
UPDATE entrants SET champion = 1, title = (
    SELECT counts FROM tournaments WHERE id = entrants.tournament_id
) WHERE place = 1;

-- A disqualification after the finish.
CREATE TABLE corrections (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    account_id    INTEGER NOT NULL,
    changes       TEXT    NOT NULL, -- JSON
    UNIQUE (server_id, tournament_id, account_id)
) STRICT;
CREATE INDEX corrections_by_account ON corrections (account_id);

CREATE TABLE season_champions (
    server_id  INTEGER NOT NULL,
    season     INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, season, account_id)
) STRICT, WITHOUT ROWID;

-- Until now, up to ten who shared the best score were crowned.
INSERT INTO season_champions (server_id, season, account_id)
SELECT server_id, season, account_id FROM (
    SELECT f.server_id, f.season, f.account_id, f.score,
        MAX(f.score) OVER (PARTITION BY f.server_id, f.season) AS best,
        ROW_NUMBER() OVER (
            PARTITION BY f.server_id, f.season ORDER BY f.score DESC, f.account_id DESC
        ) AS line
    FROM seasons s
    JOIN final_scores f
        ON f.server_id = s.server_id AND f.season = s.number AND f.board = s.board AND f.game = ''
    JOIN accounts a ON a.id = f.account_id
    WHERE (a.name <> '' OR a.user_id IS NULL) AND NOT EXISTS (
        SELECT 1 FROM deadlines d
        WHERE d.server_id = s.server_id AND d.kind = 'season_roll' AND d.ref = s.number
    )
) AS ranked WHERE score = best AND line <= 10;
