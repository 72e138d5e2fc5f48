-- Bets go on the next round at any time, so a table has two: the one dealt, and the one to come.
CREATE TABLE tables (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    game          TEXT    NOT NULL,
    opener_id     INTEGER NOT NULL, -- an account
    next_id       INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    current_id    INTEGER,
    phase         TEXT    NOT NULL CHECK (phase IN ('betting', 'playing', 'showing', 'closed')),
    closing       TEXT    NOT NULL, -- why, or '' while it stays open
    version       INTEGER NOT NULL, -- grows with each change, so no older state is ever drawn
    frame         INTEGER NOT NULL,
    time_left     INTEGER NOT NULL, -- of the turn of the seat that is to act
    expected      TEXT    NOT NULL, -- JSON: the accounts that betting waits for
    road          TEXT    NOT NULL, -- JSON: who won the latest rounds
    message_id    INTEGER
) STRICT;
CREATE UNIQUE INDEX tables_one_a_channel ON tables (server_id, channel_id, tournament_id)
WHERE phase <> 'closed';

-- What one click repeats.
CREATE TABLE last_bets (
    table_id      INTEGER NOT NULL,
    account_id    INTEGER NOT NULL,
    server_id     INTEGER NOT NULL,
    bets          TEXT    NOT NULL,
    PRIMARY KEY (table_id, account_id)
) STRICT, WITHOUT ROWID;
