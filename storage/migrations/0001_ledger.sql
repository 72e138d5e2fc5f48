-- Chips are whole hundredths, and times are Unix seconds.

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE purses (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    balance   INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0)
) STRICT;

-- The only table that says who a player is.
CREATE TABLE accounts (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    user_id   INTEGER,
    name      TEXT    NOT NULL,
    wallet_id INTEGER NOT NULL UNIQUE REFERENCES purses,
    next_seed BLOB    NOT NULL,
    phrase    TEXT    NOT NULL DEFAULT '',
    opened_at INTEGER NOT NULL,
    UNIQUE (server_id, user_id)
) STRICT;

CREATE TABLE entries (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    purse_id  INTEGER NOT NULL REFERENCES purses,
    amount    INTEGER NOT NULL CHECK (amount <> 0),
    reason    TEXT    NOT NULL,
    ref       INTEGER, -- what it names depends on the reason
    at        INTEGER NOT NULL
) STRICT;
CREATE INDEX entries_by_purse ON entries (purse_id, id);

CREATE TRIGGER entries_are_never_changed BEFORE UPDATE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER entries_are_never_removed BEFORE DELETE ON entries
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- Interactions already acted on. Discord may deliver one twice.
CREATE TABLE actions (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL
) STRICT;

CREATE TABLE deadlines (
    server_id INTEGER NOT NULL,
    kind      TEXT    NOT NULL,
    ref       INTEGER NOT NULL,
    due_at    INTEGER NOT NULL,
    span      INTEGER, -- a turn clock's length; NULL for a date on the calendar
    PRIMARY KEY (server_id, kind, ref)
) STRICT, WITHOUT ROWID;
CREATE INDEX deadlines_by_time ON deadlines (due_at);
