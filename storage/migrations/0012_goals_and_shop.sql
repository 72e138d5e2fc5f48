-- Missions, the puzzle and achievements.
CREATE TABLE goals (
    account_id   INTEGER NOT NULL PRIMARY KEY REFERENCES accounts,
    server_id    INTEGER NOT NULL,
    day          INTEGER NOT NULL,
    day_ends     INTEGER NOT NULL,
    progress     TEXT    NOT NULL, -- JSON: today's, by mission
    answers      TEXT    NOT NULL, -- JSON: today's moves in the puzzle
    paid         INTEGER NOT NULL, -- for those
    streak       INTEGER NOT NULL, -- of puzzles finished
    streak_until INTEGER NOT NULL,
    season       INTEGER NOT NULL, -- and the right answers in it
    solved       INTEGER NOT NULL,
    run          INTEGER NOT NULL, -- right decisions in a row
    games        TEXT    NOT NULL, -- JSON: those ever played
    earned       TEXT    NOT NULL, -- JSON: achievements, in order
    listed       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX goals_by_solved ON goals (server_id, season, listed, solved);

ALTER TABLE rounds ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET shared = 1 WHERE id IN (SELECT next_id FROM tables UNION SELECT current_id FROM tables);
-- JSON: [account, code, chips] for each mission and achievement that the round completed.
ALTER TABLE rounds ADD COLUMN earned TEXT NOT NULL DEFAULT '';

-- So that erasing oneself earns nothing twice.
ALTER TABLE traces ADD COLUMN goals_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE traces ADD COLUMN bought TEXT NOT NULL DEFAULT ''; -- an item's id for each purchase
ALTER TABLE accounts ADD COLUMN goals_from INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN bought_before TEXT NOT NULL DEFAULT '';

CREATE TABLE items (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    kind       TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    price      INTEGER NOT NULL,
    stock      INTEGER CHECK (stock >= 0), -- NULL for no end of them
    per_member INTEGER,
    role_id    INTEGER,
    seconds    INTEGER NOT NULL, -- for which a role is held; 0 for good
    covers     INTEGER NOT NULL, -- the largest buy-in that a ticket pays
    on_sale    INTEGER NOT NULL
) STRICT;
CREATE INDEX items_by_server ON items (server_id, on_sale);

CREATE TABLE purchases (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    item_id    INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    price      INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    state      TEXT    NOT NULL,
    ends_at    INTEGER NOT NULL,
    user_id    INTEGER -- only while a role is still to be given or taken back
) STRICT;
CREATE INDEX purchases_by_account ON purchases (account_id);
CREATE INDEX purchases_by_state ON purchases (server_id, state);

-- The ticket that an entrant came in on, and the part of `paid` that the house put up for it.
ALTER TABLE entrants ADD COLUMN ticket_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN ticket_paid INTEGER NOT NULL DEFAULT 0;

-- Chips that came into a server or left it, by UTC day, and by ledger reason or game.
CREATE TABLE flows (
    server_id INTEGER NOT NULL,
    day       INTEGER NOT NULL,
    source    TEXT    NOT NULL,
    amount    INTEGER NOT NULL,
    expected  INTEGER NOT NULL, -- of a game, with the best play
    rounds    INTEGER NOT NULL,
    PRIMARY KEY (server_id, day, source)
) STRICT, WITHOUT ROWID;
INSERT INTO flows (server_id, day, source, amount, expected, rounds)
SELECT server_id, at / 86400, reason, SUM(amount), 0, 0 FROM entries
WHERE reason IN ('welcome', 'daily', 'forfeit', 'reset', 'grant', 'import', 'house_prize')
GROUP BY server_id, at / 86400, reason;
-- What earlier rounds were expected to give is not known, so they go together.
INSERT INTO flows (server_id, day, source, amount, expected, rounds)
SELECT r.server_id, r.changed_at / 86400, 'play', SUM(s.paid - s.staked), 0, 0
FROM rounds r JOIN seats s ON s.round_id = r.id JOIN purses p ON p.id = s.purse_id
WHERE r.status = 'settled' AND p.tournament_id = 0 GROUP BY r.server_id, r.changed_at / 86400;

-- What one member has given another, less what came back.
CREATE TABLE gift_totals (
    server_id  INTEGER NOT NULL,
    account_id INTEGER NOT NULL,
    to_id      INTEGER NOT NULL,
    amount     INTEGER NOT NULL,
    PRIMARY KEY (server_id, account_id, to_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX gift_totals_in_order ON gift_totals (server_id, amount);
INSERT INTO gift_totals (server_id, account_id, to_id, amount)
SELECT e.server_id, p.account_id, e.ref, -SUM(e.amount) FROM entries e
JOIN purses p ON p.id = e.purse_id WHERE e.reason = 'gift' GROUP BY e.server_id, p.account_id, e.ref;
