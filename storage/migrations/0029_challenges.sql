CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    scoring    TEXT    NOT NULL,
    stake      INTEGER NOT NULL, -- of each player, as it was offered
    offered_at INTEGER NOT NULL,
    rematch_of INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    played     INTEGER NOT NULL, -- rounds
    was_reset  INTEGER NOT NULL, -- a season's reset has given the stakes back
    message_id INTEGER           -- of the offer
) STRICT;
CREATE INDEX challenges_to_erase ON challenges ((server_id + 0));
CREATE INDEX challenges_unfinished ON challenges (server_id, id)
WHERE status IN ('offered', 'playing');

-- The challenger comes first. An offer to anyone has no second player until it is accepted.
CREATE TABLE challenge_players (
    id           INTEGER PRIMARY KEY,
    server_id    INTEGER NOT NULL,
    challenge_id INTEGER NOT NULL,
    account_id   INTEGER NOT NULL,
    rival_id     INTEGER NOT NULL, -- an account, or 0
    ended_at     INTEGER NOT NULL, -- 0 until the challenge is over
    held         INTEGER NOT NULL, -- their stake, while it is in play
    missed       INTEGER NOT NULL, -- rounds
    cost         INTEGER NOT NULL,
    millis       INTEGER NOT NULL,
    round_millis INTEGER NOT NULL,
    withdrawn    INTEGER NOT NULL,
    won          INTEGER NOT NULL,
    net          INTEGER NOT NULL,
    UNIQUE (challenge_id, account_id)
) STRICT;
CREATE INDEX challenge_players_by_account ON challenge_players (account_id, ended_at);
CREATE INDEX challenge_players_to_erase ON challenge_players ((server_id + 0));
CREATE INDEX challenge_winnings ON challenge_players (server_id, ended_at, id) WHERE net <> 0;

-- Each rivalry has two rows, one from either side.
CREATE TABLE rivalries (
    server_id  INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    rival_id   INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    lost       INTEGER NOT NULL,
    last_at    INTEGER NOT NULL,
    PRIMARY KEY (server_id, account_id, rival_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE accounts ADD COLUMN no_offers INTEGER NOT NULL DEFAULT 0;
