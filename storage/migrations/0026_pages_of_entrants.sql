-- A page of standings, an event's prizes and a member's latest titles read no other entrant.
CREATE INDEX entrants_by_place ON entrants (tournament_id, server_id, place, played DESC, seat)
WHERE place > 0;
CREATE INDEX entrants_by_seat ON entrants (tournament_id, server_id, seat);
CREATE INDEX entrants_with_prizes ON entrants (tournament_id, server_id, prize) WHERE prize > 0;
CREATE INDEX entrants_with_titles ON entrants (account_id, server_id, title, tournament_id)
WHERE title = 1;
