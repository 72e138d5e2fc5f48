-- A stage is one part of a tournament's play, and a flow is a table's or a round's.
ALTER TABLE tournaments RENAME COLUMN stage TO status;
ALTER TABLE flows RENAME TO movements;
