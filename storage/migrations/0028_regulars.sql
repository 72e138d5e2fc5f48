ALTER TABLE tournaments ADD COLUMN series_id INTEGER NOT NULL DEFAULT 0; -- its first event; 0 in that
ALTER TABLE tournaments ADD COLUMN not_run INTEGER NOT NULL DEFAULT 0; -- of those just before it
ALTER TABLE tournaments ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournaments_by_series ON tournaments (series_id, server_id, id) WHERE series_id <> 0;

-- Members who are entered in every event of a series.
CREATE TABLE regulars (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    series_id  INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    buy_in     INTEGER NOT NULL, -- the most that they have agreed to
    team       INTEGER NOT NULL, -- the role that they last played for, or 0
    state      TEXT    NOT NULL, -- in its latest event
    missed     INTEGER NOT NULL, -- in a row
    told_at    INTEGER NOT NULL, -- that they are no longer entered
    UNIQUE (server_id, account_id, series_id)
) STRICT;
CREATE INDEX regulars_by_state ON regulars (series_id, server_id, state, id);
