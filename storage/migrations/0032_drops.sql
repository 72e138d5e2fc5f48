CREATE TABLE drops (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    amount     INTEGER NOT NULL, -- for each member
    places     INTEGER NOT NULL, -- 0 for no limit
    role_id    INTEGER,
    ends_at    INTEGER NOT NULL,
    taken      INTEGER NOT NULL,
    status     TEXT    NOT NULL,
    message_id INTEGER,
    live       INTEGER NOT NULL, -- 1 until its message shows how it ended
    CHECK (places = 0 OR taken <= places)
) STRICT;
CREATE INDEX drops_to_erase ON drops ((server_id + 0));
CREATE INDEX drops_live ON drops (server_id, id) WHERE live = 1;

-- Who has collected, until the drop's day is over. A keyed hash outlasts the erasure of an account.
CREATE TABLE drop_claims (
    server_id INTEGER NOT NULL,
    drop_id   INTEGER NOT NULL,
    hash      BLOB    NOT NULL,
    PRIMARY KEY (server_id, drop_id, hash)
) STRICT, WITHOUT ROWID;
