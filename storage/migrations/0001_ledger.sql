-- Chips are whole hundredths, and times are Unix seconds.

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE servers (
    id       INTEGER PRIMARY KEY,
    rules    TEXT    NOT NULL DEFAULT '{}', -- JSON: the settings that differ from the defaults
    season   INTEGER NOT NULL DEFAULT 1,
    hash_key BLOB    NOT NULL,
    state    TEXT    NOT NULL DEFAULT 'joined' CHECK (state IN ('joined', 'removed', 'erasing'))
) STRICT;

-- The only lasting record of who a player is.
CREATE TABLE accounts (
    id           INTEGER PRIMARY KEY,
    server_id    INTEGER NOT NULL,
    user_id      INTEGER, -- NULL once erased
    opened_at    INTEGER NOT NULL,
    name         TEXT    NOT NULL DEFAULT '',
    next_seed    BLOB,    -- NULL until an imported member turns up
    phrase       TEXT    NOT NULL DEFAULT '',
    banned       INTEGER NOT NULL DEFAULT 0,
    break_until  INTEGER NOT NULL DEFAULT 0,
    missed_at    INTEGER, -- when they were last found not to be in the server
    daily_due_at INTEGER NOT NULL DEFAULT 0,
    streak       INTEGER NOT NULL DEFAULT 0,
    gifts_until  INTEGER NOT NULL DEFAULT 0, -- the end of the day that these two count
    given        INTEGER NOT NULL DEFAULT 0,
    received     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, user_id)
) STRICT;
CREATE INDEX accounts_missed ON accounts (server_id, missed_at) WHERE missed_at IS NOT NULL;

-- A member's wallet, their stack in a tournament, or with no account a tournament's pool.
CREATE TABLE purses (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL,
    account_id    INTEGER REFERENCES accounts,
    tournament_id INTEGER NOT NULL DEFAULT 0,
    balance       INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0),
    worth         INTEGER NOT NULL DEFAULT 0, -- the balance and the stakes in play
    titles        INTEGER NOT NULL DEFAULT 0, -- a wallet's owner's, for their leaderboard
    listed        INTEGER NOT NULL DEFAULT 1, -- on the leaderboards
    UNIQUE (account_id, tournament_id)
) STRICT;
CREATE INDEX purses_by_titles ON purses (server_id, listed, titles, account_id) WHERE titles > 0;
CREATE INDEX purses_by_worth ON purses (server_id, listed, worth, account_id);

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
WHEN NOT EXISTS (SELECT 1 FROM servers WHERE id = OLD.server_id AND state = 'erasing')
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
