-- The role of the team that they joined for, or 0.
ALTER TABLE entrants ADD COLUMN team INTEGER NOT NULL DEFAULT 0;
ALTER TABLE waiting ADD COLUMN team INTEGER NOT NULL DEFAULT 0;

-- The race between an event's teams: after each round at a table, and then as it was decided.
CREATE TABLE team_scores (
    server_id     INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    role_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    results       TEXT    NOT NULL, -- JSON: the points that count, the best first
    PRIMARY KEY (server_id, tournament_id, role_id)
) STRICT, WITHOUT ROWID;

-- What each event has given each team in a league.
CREATE TABLE league_team_results (
    server_id     INTEGER NOT NULL,
    league_id     INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    role_id       INTEGER NOT NULL,
    points        INTEGER NOT NULL,
    PRIMARY KEY (server_id, league_id, tournament_id, role_id)
) STRICT, WITHOUT ROWID;

-- A league's team table.
CREATE TABLE league_teams (
    server_id INTEGER NOT NULL,
    league_id INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    name      TEXT    NOT NULL,
    place     INTEGER NOT NULL,
    results   TEXT    NOT NULL, -- JSON: its score in each event, the best first
    PRIMARY KEY (server_id, league_id, role_id)
) STRICT, WITHOUT ROWID;
