-- A round is its seeds, its bets and its moves. No card is stored.

CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL,
    game          TEXT    NOT NULL,
    rules_version INTEGER NOT NULL,
    status        TEXT    NOT NULL CHECK (status IN ('betting', 'open', 'settled', 'void')),
    server_seed   BLOB    NOT NULL UNIQUE,
    client_seed   TEXT    NOT NULL,
    moves         TEXT    NOT NULL, -- '0=hit 0=stand!', in order; ! if short of chips for a raise
    timed_out     INTEGER NOT NULL DEFAULT 0,
    channel_id    INTEGER, -- the public message that shows the round
    message_id    INTEGER,
    changed_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX rounds_unfinished ON rounds (server_id) WHERE status = 'open';

CREATE TABLE seats (
    round_id       INTEGER NOT NULL REFERENCES rounds,
    seat           INTEGER NOT NULL,
    server_id      INTEGER NOT NULL,
    account_id     INTEGER NOT NULL REFERENCES accounts,
    purse_id       INTEGER NOT NULL,
    bets           TEXT    NOT NULL, -- JSON: spot to stake
    phrase         TEXT    NOT NULL,
    interaction_id INTEGER NOT NULL,
    staked         INTEGER NOT NULL, -- all that has left the purse, so a void needs no engine
    paid           INTEGER NOT NULL,
    PRIMARY KEY (round_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account_id, round_id);

-- Where a player stands in solo play at each game.
CREATE TABLE places (
    account_id INTEGER NOT NULL REFERENCES accounts,
    game       TEXT    NOT NULL, -- blackjack, or in a tournament blackjack@12
    server_id  INTEGER NOT NULL,
    round_id   INTEGER NOT NULL,
    PRIMARY KEY (account_id, game)
) STRICT, WITHOUT ROWID;

-- Bets being put together. No chip has moved for them.
CREATE TABLE slips (
    account_id  INTEGER NOT NULL REFERENCES accounts,
    game        TEXT    NOT NULL,
    server_id   INTEGER NOT NULL,
    after_round INTEGER NOT NULL, -- a later round leaves the slip blank
    chip        INTEGER NOT NULL,
    history     TEXT    NOT NULL, -- JSON: the bets after each tap, for Undo
    PRIMARY KEY (account_id, game)
) STRICT, WITHOUT ROWID;
