-- Home looks for the next event, however many have ended.
CREATE INDEX tournaments_unfinished ON tournaments (server_id, id)
WHERE status NOT IN ('done', 'refunded');
