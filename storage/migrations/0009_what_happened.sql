-- Why the house ended a round early or voided it, and the seats whose time ran out.
ALTER TABLE rounds ADD COLUMN cut_short TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN away TEXT NOT NULL DEFAULT ''; -- '0 3'

ALTER TABLE accounts ADD COLUMN shows_commitment INTEGER NOT NULL DEFAULT 0;

-- Imported, and not yet looked for in the server.
CREATE INDEX accounts_unseen ON accounts (server_id, name, missed_at, user_id)
WHERE name = '' AND missed_at IS NULL;
