ALTER TABLE accounts ADD COLUMN no_pictures INTEGER NOT NULL DEFAULT 0; -- in their own hands
