-- The last line of the admin log that a server's log channel has had. NULL while it has none.
ALTER TABLE servers ADD COLUMN log_posted INTEGER;

-- How an order was settled, until its buyer has been told.
ALTER TABLE purchases ADD COLUMN news TEXT NOT NULL DEFAULT '';
CREATE INDEX purchases_with_news ON purchases (account_id, id) WHERE news <> '';
