ALTER TABLE leagues ADD COLUMN podium_id INTEGER NOT NULL DEFAULT 0; -- the message that names its champion
