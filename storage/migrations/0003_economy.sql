-- Totals kept up as rounds settle, so that no leaderboard reads the ledger.
-- A row is reused when its period is over.
CREATE TABLE scores (
    account_id INTEGER NOT NULL REFERENCES accounts,
    span       TEXT    NOT NULL, -- day, week, season or all
    game       TEXT    NOT NULL, -- '' for all games together
    server_id  INTEGER NOT NULL,
    period     INTEGER NOT NULL, -- which day, week or season
    profit     INTEGER NOT NULL,
    best_win   INTEGER NOT NULL,
    listed     INTEGER NOT NULL,
    PRIMARY KEY (account_id, span, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_profit ON scores (server_id, span, game, period, listed, profit);
CREATE INDEX scores_by_best_win ON scores (server_id, span, game, period, listed, best_win);

CREATE TABLE stats (
    account_id  INTEGER NOT NULL REFERENCES accounts,
    game        TEXT    NOT NULL,
    server_id   INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    lost        INTEGER NOT NULL,
    pushed      INTEGER NOT NULL,
    wagered     INTEGER NOT NULL,
    net         INTEGER NOT NULL,
    best_win    INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (account_id, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE seasons (
    server_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    ended_at  INTEGER NOT NULL,
    board     TEXT    NOT NULL, -- the one that decided it
    role_id   INTEGER,
    reset_to  INTEGER, -- NULL if balances carried over
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE final_scores (
    account_id INTEGER NOT NULL REFERENCES accounts,
    season     INTEGER NOT NULL,
    board      TEXT    NOT NULL,
    game       TEXT    NOT NULL,
    server_id  INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    PRIMARY KEY (account_id, season, board, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX final_scores_in_order ON final_scores (server_id, season, board, game, score);

CREATE TABLE admin_log (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    actor_id  INTEGER, -- an account; NULL for the host or the calendar
    target_id INTEGER,
    deed      TEXT    NOT NULL,
    facts     TEXT    NOT NULL, -- JSON
    reason    TEXT    NOT NULL
) STRICT;
CREATE INDEX admin_log_by_server ON admin_log (server_id, id);

-- What has been shown to someone and awaits their confirmation.
CREATE TABLE proposals (
    id        INTEGER PRIMARY KEY, -- the interaction that asked for it
    server_id INTEGER NOT NULL,
    terms     TEXT    NOT NULL -- JSON
) STRICT;

CREATE TABLE import_rows (
    proposal_id INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    server_id   INTEGER NOT NULL,
    amount      INTEGER NOT NULL,
    PRIMARY KEY (proposal_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE imports (
    server_id INTEGER NOT NULL,
    digest    TEXT    NOT NULL,
    at        INTEGER NOT NULL,
    PRIMARY KEY (server_id, digest)
) STRICT, WITHOUT ROWID;

-- All that remains of an erased member, so that erasure is no rebuy and no escape.
CREATE TABLE traces (
    id           INTEGER PRIMARY KEY,
    server_id    INTEGER NOT NULL,
    hash         BLOB    NOT NULL,
    keep_until   INTEGER NOT NULL,
    banned       INTEGER NOT NULL,
    break_until  INTEGER NOT NULL,
    daily_due_at INTEGER NOT NULL,
    gifts_until  INTEGER NOT NULL,
    received     INTEGER NOT NULL,
    season       INTEGER NOT NULL,
    season_loss  INTEGER NOT NULL,
    UNIQUE (server_id, hash)
) STRICT;
