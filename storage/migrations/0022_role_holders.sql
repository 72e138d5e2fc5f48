-- Each event, league or season that has awarded a role, even to nobody.
CREATE TABLE role_titles (
    server_id INTEGER NOT NULL,
    reason    TEXT    NOT NULL,
    ref       INTEGER NOT NULL, -- the event, the league or the season's number
    role_id   INTEGER,          -- NULL for a season that had none
    passed_on INTEGER NOT NULL, -- to a later title
    PRIMARY KEY (server_id, reason, ref)
) STRICT, WITHOUT ROWID;
CREATE INDEX role_titles_reigning ON role_titles (server_id, passed_on);

-- Why a member is to have a role. A record that has ended is deleted.
CREATE TABLE role_records (
    server_id  INTEGER NOT NULL,
    reason     TEXT    NOT NULL,
    ref        INTEGER NOT NULL, -- as for a title, or else the purchase
    account_id INTEGER NOT NULL,
    role_id    INTEGER NOT NULL,
    ends_at    INTEGER,          -- NULL for good, or until the title passes on
    PRIMARY KEY (server_id, reason, ref, account_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX role_records_by_account ON role_records (account_id, server_id);

-- What the bot has done in Discord about a member's role. It lasts until the role is taken back.
CREATE TABLE member_roles (
    id        INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    given     INTEGER NOT NULL DEFAULT 0, -- by the bot, or it may have been
    refused   INTEGER NOT NULL DEFAULT 0, -- the latest try to give or take it
    forget_at INTEGER,                    -- an erased member, whether or not it has been taken
    UNIQUE (server_id, user_id, role_id)
) STRICT;
CREATE INDEX member_roles_refused ON member_roles (server_id, refused);

-- Roles that have been bought. Only one for a time, or one still to be given, has a `user_id`.
INSERT INTO role_records (server_id, reason, ref, account_id, role_id, ends_at)
SELECT p.server_id, 'purchase', p.id, p.account_id, i.role_id, NULLIF(p.ends_at, 0)
FROM purchases p JOIN items i ON i.id = p.item_id JOIN accounts a ON a.id = p.account_id
WHERE i.role_id IS NOT NULL AND p.state IN ('giving', 'held') AND a.user_id IS NOT NULL;

INSERT INTO member_roles (server_id, user_id, role_id, given, forget_at)
SELECT p.server_id, COALESCE(a.user_id, p.user_id), i.role_id, 1,
    CASE WHEN COUNT(a.user_id) = 0 THEN MAX(COALESCE(d.due_at, p.at)) + 30 * 86400 END
FROM purchases p JOIN items i ON i.id = p.item_id JOIN accounts a ON a.id = p.account_id
LEFT JOIN deadlines d ON d.server_id = p.server_id AND d.kind = 'purchase' AND d.ref = p.id
WHERE i.role_id IS NOT NULL AND p.state IN ('giving', 'held')
    AND COALESCE(a.user_id, p.user_id) IS NOT NULL
GROUP BY p.server_id, COALESCE(a.user_id, p.user_id), i.role_id;

UPDATE purchases SET state = 'done'
WHERE state = 'giving' AND account_id IN (SELECT id FROM accounts WHERE user_id IS NULL);
DELETE FROM deadlines WHERE kind = 'purchase';
ALTER TABLE purchases DROP COLUMN user_id;
ALTER TABLE purchases DROP COLUMN ends_at;

INSERT INTO deadlines (server_id, kind, ref, due_at)
SELECT server_id, 'role', id, 0 FROM member_roles;
