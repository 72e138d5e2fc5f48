-- A player's seat at a shared table is one row, so that a press touches no other player's.
CREATE TABLE table_seats (
    table_id    BIGINT  NOT NULL,
    account_id  BIGINT  NOT NULL,
    server_id   BIGINT  NOT NULL,
    present     BIGINT  NOT NULL, -- the table waits for them
    has_bet     BIGINT  NOT NULL, -- on the next round
    last_bets   TEXT    NOT NULL, -- JSON: spot to stake
    acted       BIGINT  NOT NULL, -- in the round on show
    offers      TEXT    NOT NULL, -- JSON: move to cost, in an arena's present step
    choice      TEXT    NOT NULL, -- which becomes a move when that step ends
    chosen_at   BIGINT  NOT NULL, -- in milliseconds, by Discord's clock
    net         BIGINT,           -- won here from a wallet; NULL until they have played
    rank_before BIGINT  NOT NULL,
    PRIMARY KEY (table_id, account_id)
);
CREATE INDEX table_seats_to_erase ON table_seats ((server_id + 0));
CREATE INDEX table_seats_present ON table_seats (table_id, server_id, has_bet) WHERE present = 1;
CREATE INDEX table_seats_deciding ON table_seats (table_id, server_id, present, choice, offers)
WHERE offers <> '{}';

INSERT INTO table_seats
SELECT t.id, a.id, t.server_id,
       CASE WHEN a.id IN (SELECT json_array_elements_text(t.expected::json)::bigint) THEN 1 ELSE 0 END,
       (SELECT COUNT(*) FROM seats s WHERE s.round_id = t.next_id AND s.account_id = a.id),
       COALESCE(b.bets, '{}'),
       CASE WHEN a.id IN (SELECT json_array_elements_text(t.acted::json)::bigint) THEN 1 ELSE 0 END,
       -- Which moves are legal takes an engine to say. Each is checked again when its step ends.
       CASE WHEN a.id IN (SELECT json_array_elements_text(t.asked::json)::bigint)
            THEN '{"hit": 0, "stand": 0, "double": 0, "split": 0, "decline": 0, "insure": 0}'
            ELSE '{}' END,
       COALESCE((SELECT value ->> 1 FROM json_array_elements(t.choices::json)
                 WHERE (value ->> 0)::bigint = a.id), ''),
       COALESCE((SELECT (value ->> 2)::bigint FROM json_array_elements(t.choices::json)
                 WHERE (value ->> 0)::bigint = a.id), 0),
       b.net, COALESCE(b.rank_before, 0)
FROM tables t
JOIN accounts a ON a.id IN (
    SELECT account_id FROM last_bets WHERE table_id = t.id
    UNION SELECT account_id FROM seats WHERE round_id IN (t.current_id, t.next_id)
    UNION SELECT json_array_elements_text(t.expected::json)::bigint
)
LEFT JOIN last_bets b ON b.table_id = t.id AND b.account_id = a.id
WHERE t.phase <> 'closed' AND a.user_id IS NOT NULL;

DROP TABLE last_bets;
ALTER TABLE tables DROP COLUMN expected;
ALTER TABLE tables DROP COLUMN acted;
ALTER TABLE tables DROP COLUMN asked;
ALTER TABLE tables DROP COLUMN choices;

ALTER TABLE tables ADD COLUMN step BIGINT NOT NULL DEFAULT 0; -- of an arena's round
UPDATE tables SET step = frame WHERE dealing = 'arena' AND phase = 'playing';
