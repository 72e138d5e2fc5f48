CREATE TABLE leagues (
    id              INTEGER PRIMARY KEY,
    server_id       INTEGER NOT NULL,
    name            TEXT    NOT NULL,
    channel_id      INTEGER NOT NULL,
    best            INTEGER NOT NULL, -- results that count for each member; 0 for all
    events          INTEGER NOT NULL, -- after which it ends by itself; 0 for when a host says
    seats           INTEGER NOT NULL, -- in its championship; 0 for none
    champion_role   INTEGER,
    championship_id INTEGER NOT NULL,
    ended_at        INTEGER NOT NULL
) STRICT;
CREATE INDEX leagues_by_server ON leagues (server_id, id);

CREATE TABLE league_champions (
    server_id  INTEGER NOT NULL,
    league_id  INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, league_id, account_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE tournaments ADD COLUMN league_id INTEGER NOT NULL DEFAULT 0; -- as in its terms
CREATE INDEX tournaments_by_league ON tournaments (league_id) WHERE league_id <> 0;
-- Whether it gave a title and points. All that had finished gave a title.
ALTER TABLE tournaments ADD COLUMN counts INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET counts = 1 WHERE stage = 'done';
ALTER TABLE entrants ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

CREATE TABLE waiting (
    id            INTEGER PRIMARY KEY, -- in order of asking
    server_id     INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    account_id    INTEGER NOT NULL,
    UNIQUE (server_id, tournament_id, account_id)
) STRICT;

-- What is still to be said in Discord. Each has a deadline.
CREATE TABLE notices (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    topic     TEXT    NOT NULL,
    ref       INTEGER NOT NULL,
    due_at    INTEGER NOT NULL,
    accounts  TEXT    NOT NULL -- JSON
) STRICT;
CREATE INDEX notices_by_ref ON notices (server_id, ref);

ALTER TABLE accounts ADD COLUMN no_reminders INTEGER NOT NULL DEFAULT 0;
