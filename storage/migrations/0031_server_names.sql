-- For `croupier servers`. It is filled in as the bot next sees each server.
ALTER TABLE servers ADD COLUMN name TEXT NOT NULL DEFAULT '';
