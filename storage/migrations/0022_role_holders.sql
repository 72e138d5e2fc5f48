-- Each event, league or season that has awarded a role, even to nobody.
CREATE TABLE role_titles (
    server_id INTEGER NOT NULL,
    reason    TEXT    NOT NULL,
    ref       INTEGER NOT NULL, -- the event, the league or the season's number
    role_id   INTEGER,          -- NULL for a season that had none
    passed_on INTEGER NOT NULL, -- to a later title
    PRIMARY KEY (server_id, reason, ref)
) STRICT, WITHOUT ROWID;
CREATE INDEX role_titles_reigning ON role_titles (server_id, passed_on, role_id);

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

-- The rest works out today's holders. Until now, a role passed from one event to the next that had
-- it, likewise among leagues, and from each season to the next, when the news was posted.
CREATE TABLE old_titles AS
SELECT t.server_id, 'event' AS reason, t.id AS ref, t.ends_at AS decided_at,
    CAST(json_extract(t.terms, '$.champion_role') AS INTEGER) AS role_id,
    EXISTS (
        SELECT 1 FROM deadlines d
        WHERE d.server_id = t.server_id AND d.kind = 'tournament_news' AND d.ref = t.id
    ) AS unannounced,
    FALSE AS failed
FROM tournaments t WHERE t.status = 'done' AND json_extract(t.terms, '$.champion_role') IS NOT NULL
UNION ALL
SELECT l.server_id, 'league', l.id, l.ended_at, l.champion_role,
    EXISTS (
        SELECT 1 FROM notices n
        WHERE n.server_id = l.server_id AND n.topic = 'league_won' AND n.ref = l.id
    ),
    NOT EXISTS (
        SELECT 1 FROM league_champions c WHERE c.server_id = l.server_id AND c.league_id = l.id
    )
FROM leagues l WHERE l.ended_at > 0 AND l.champion_role IS NOT NULL
UNION ALL
SELECT s.server_id, 'season', s.number, s.number, s.role_id,
    EXISTS (
        SELECT 1 FROM deadlines d
        WHERE d.server_id = s.server_id AND d.kind = 'season_news' AND d.ref = s.number
    ),
    EXISTS (
        SELECT 1 FROM admin_log g WHERE g.server_id = s.server_id AND g.deed = 'role_failed'
            AND g.facts = '{"season": ' || s.number || '}'
    )
FROM seasons s WHERE NOT EXISTS (
    SELECT 1 FROM deadlines d
    WHERE d.server_id = s.server_id AND d.kind = 'season_roll' AND d.ref = s.number
);

-- A past winner loses the role only if the data shows that the bot never took it back: the next
-- handover is pending or failed, or two events ended together. Any other has it from an admin.
CREATE TABLE old_reigns AS
SELECT server_id, reason, ref, role_id, failed, LEAD(ref) OVER in_order IS NULL AS reigns,
    COALESCE(
        LEAD(unannounced OR failed) OVER in_order
        OR reason = 'event' AND LEAD(decided_at) OVER in_order
            IN (decided_at, LEAD(decided_at, 2) OVER in_order),
        FALSE
    ) AS not_taken_back
FROM old_titles
WINDOW in_order AS (
    PARTITION BY server_id, reason, CASE WHEN reason = 'season' THEN 0 ELSE role_id END
    ORDER BY decided_at, ref
);

-- Ten at most were given the role.
CREATE TABLE old_winners AS
SELECT * FROM (
    SELECT t.*, w.account_id, a.user_id, ROW_NUMBER() OVER (
        PARTITION BY t.server_id, t.reason, t.ref ORDER BY w.turn
    ) AS turn
    FROM old_reigns t JOIN (
        SELECT server_id, 'event' AS reason, tournament_id AS ref, account_id, seat AS turn
        FROM entrants WHERE place = 1
        UNION ALL
        SELECT server_id, 'league', league_id, account_id, account_id FROM league_champions
        UNION ALL
        SELECT server_id, 'season', season, account_id, account_id FROM (
            SELECT f.server_id, f.season, f.account_id,
                RANK() OVER (PARTITION BY f.server_id, f.season ORDER BY f.score DESC) AS place
            FROM seasons s JOIN final_scores f
                ON f.server_id = s.server_id AND f.season = s.number AND f.board = s.board
            JOIN accounts a ON a.id = f.account_id
            WHERE s.role_id IS NOT NULL AND f.game = '' AND (a.name <> '' OR a.user_id IS NULL)
        ) AS boards WHERE place = 1
    ) AS w ON w.server_id = t.server_id AND w.reason = t.reason AND w.ref = t.ref
    JOIN accounts a ON a.id = w.account_id
    WHERE t.reigns OR t.not_taken_back AND NOT t.failed
) AS winners WHERE turn <= 10 AND user_id IS NOT NULL;

INSERT INTO role_titles (server_id, reason, ref, role_id, passed_on)
SELECT server_id, reason, ref, role_id, CASE WHEN reigns THEN 0 ELSE 1 END FROM old_reigns;

INSERT INTO role_records (server_id, reason, ref, account_id, role_id)
SELECT server_id, reason, ref, account_id, role_id FROM old_winners WHERE reigns;

INSERT INTO role_records (server_id, reason, ref, account_id, role_id, ends_at)
SELECT p.server_id, 'purchase', p.id, p.account_id, i.role_id, NULLIF(p.ends_at, 0)
FROM purchases p JOIN items i ON i.id = p.item_id JOIN accounts a ON a.id = p.account_id
WHERE i.role_id IS NOT NULL AND p.state IN ('giving', 'held') AND a.user_id IS NOT NULL;

INSERT INTO member_roles (server_id, user_id, role_id, given, forget_at)
SELECT server_id, user_id, role_id, MAX(given),
    CASE WHEN COUNT(erased_at) = COUNT(*) THEN MAX(erased_at) + 30 * 86400 END
FROM (
    SELECT server_id, user_id, role_id, CASE WHEN failed THEN 0 ELSE 1 END AS given,
        CAST(NULL AS INTEGER) AS erased_at
    FROM old_winners
    UNION ALL
    -- A correction that is still to be posted lists the former champions, after an event's cheat.
    SELECT n.server_id, a.user_id, t.role_id, 1, NULL FROM (
        SELECT server_id, ref, 'event' AS reason, replace(accounts, ']', ',') AS ids
        FROM notices WHERE topic = 'corrected'
        UNION ALL
        SELECT server_id, ref, 'league', replace(replace(accounts, ']', ','), '[', ' ')
        FROM notices WHERE topic = 'league_won'
    ) AS n
    JOIN old_reigns t ON t.server_id = n.server_id AND t.reason = n.reason AND t.ref = n.ref
    JOIN accounts a ON a.server_id = n.server_id AND replace(n.ids, ' ' || a.id || ',', '') <> n.ids
    WHERE t.reigns OR t.not_taken_back
    UNION ALL
    -- An erased buyer's id was kept until their role had been taken back.
    SELECT p.server_id, COALESCE(a.user_id, p.user_id), i.role_id, 1,
        CASE WHEN a.user_id IS NULL THEN COALESCE(NULLIF(p.ends_at, 0), p.at) END
    FROM purchases p JOIN items i ON i.id = p.item_id JOIN accounts a ON a.id = p.account_id
    WHERE i.role_id IS NOT NULL AND p.state IN ('giving', 'held')
) AS held WHERE user_id IS NOT NULL GROUP BY server_id, user_id, role_id;

DROP TABLE old_titles;
DROP TABLE old_reigns;
DROP TABLE old_winners;

UPDATE purchases SET state = 'done'
WHERE state = 'giving' AND account_id IN (SELECT id FROM accounts WHERE user_id IS NULL);
DELETE FROM deadlines WHERE kind = 'purchase';
ALTER TABLE purchases DROP COLUMN user_id;
ALTER TABLE purchases DROP COLUMN ends_at;
CREATE INDEX purchases_outstanding ON purchases (account_id, state, item_id);

INSERT INTO deadlines (server_id, kind, ref, due_at)
SELECT server_id, 'role', id, 0 FROM member_roles;
