-- By which an erased member's entry is found, until its event can no longer be corrected.
CREATE TABLE erased_entrants (
    server_id     INTEGER NOT NULL,
    hash          BLOB    NOT NULL,
    tournament_id INTEGER NOT NULL,
    account_id    INTEGER NOT NULL,
    PRIMARY KEY (server_id, hash, tournament_id)
) STRICT, WITHOUT ROWID;

-- A waiting list now has a job that looks after it.
INSERT INTO deadlines (server_id, kind, ref, due_at)
SELECT DISTINCT server_id, 'entrants_roll', tournament_id, 0 FROM waiting;
