-- A tournament's pool is a purse with no account, and each entrant's stack is a purse apart.
CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    terms      TEXT    NOT NULL, -- JSON
    stage      TEXT    NOT NULL CHECK (stage IN ('waiting', 'open', 'live', 'done', 'refunded')),
    ends_at    INTEGER NOT NULL,
    table_id   INTEGER NOT NULL,
    played     INTEGER NOT NULL, -- rounds at the live table
    button     INTEGER NOT NULL, -- the seat that last acted first
    why        TEXT    NOT NULL, -- it was refunded
    message_id INTEGER
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (server_id, id);

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL,
    account_id    INTEGER NOT NULL,
    server_id     INTEGER NOT NULL,
    seat          INTEGER NOT NULL, -- in order of joining
    paid          INTEGER NOT NULL, -- buy-ins that are in the pool
    entries       INTEGER NOT NULL,
    played        INTEGER NOT NULL,
    withdrawn     INTEGER NOT NULL,
    finalist      INTEGER NOT NULL, -- has or had a seat at the live table
    out_after     INTEGER NOT NULL, -- their last live round, or 0 while they are in
    place         INTEGER NOT NULL, -- at the end; 0 for none
    prize         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, account_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_account ON entrants (account_id);
