-- Someone who is banned before they ever turn up has an account with nothing in it.
ALTER TABLE accounts ADD COLUMN starting_chips_due INTEGER NOT NULL DEFAULT 0;

-- The report reads the latest gifts, and no longer the largest pairs of all time.
CREATE INDEX gifts_by_time ON entries (server_id, at) WHERE reason = 'gift';
DROP INDEX gift_totals_in_order;
