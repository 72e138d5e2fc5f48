-- Costs are in millionths of an opening bet.
CREATE TABLE skill (
    account_id    INTEGER PRIMARY KEY REFERENCES accounts,
    server_id     INTEGER NOT NULL,
    decisions     INTEGER NOT NULL,
    mistakes      INTEGER NOT NULL,
    run_decisions INTEGER NOT NULL, -- since the last hint
    run_cost      INTEGER NOT NULL,
    hinted_round  INTEGER NOT NULL,
    score         INTEGER, -- for the leaderboard; NULL until the run is long enough
    listed        INTEGER NOT NULL
) STRICT;
CREATE INDEX skill_in_order ON skill (server_id, listed, score);

CREATE TABLE habits (
    account_id INTEGER NOT NULL REFERENCES accounts,
    game       TEXT    NOT NULL,
    habit      TEXT    NOT NULL,
    server_id  INTEGER NOT NULL,
    times      INTEGER NOT NULL,
    cost       INTEGER NOT NULL,
    PRIMARY KEY (account_id, game, habit)
) STRICT, WITHOUT ROWID;
