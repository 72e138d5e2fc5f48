"""The race between teams."""

import re

_ROW = r"([🥇🥈🥉]|` ?\d+`) (.+?) · (\d+)"


def _figures(text, between):
    """`ada 3, bob 1`."""
    pairs = (part.replace("\N{NO-BREAK SPACE}", " ").rsplit(" ", 1) for part in text.split(between))
    return {name: int(points) for name, points in pairs}


class TeamReader:
    @property
    def race(self):
        """On a table's message: the scores of the leading teams, in order."""
        found = re.search(r"^🚩 (.+)", self.text, re.MULTILINE)
        return list(_figures(found[1], " · ").items()) if found else []

    @property
    def team_result(self):
        """The winners, the runners-up and their scores."""
        found = re.search(r"^(.+) beat (.+), (\d+) to (\d+)\.", self.text, re.MULTILINE)
        return found and (found[1], found[2], int(found[3]), int(found[4]))

    @property
    def tie_break(self):
        """Which best result decides, from 1, and the two teams' points for it."""
        found = re.search(r"⚖️ \D+?(?:(\d+) )?breaks the tie, (\d+) to (\d+)", self.text)
        return found and (int(found[1] or 1), int(found[2]), int(found[3]))

    @property
    def scoring_for(self):
        """By team, who is scoring for it and how much."""
        rows = re.findall(rf"^{_ROW}\n(?:⚖️.*\n)?(.+)", self.text, re.MULTILINE)
        return {team: _figures(scorers, ", ") for _, team, _, scorers in rows}

    @property
    def team_sizes(self):
        """Of the teams that have not scored."""
        rows = re.findall(r"^(.+) · (\d+) players?$", self.text, re.MULTILINE)
        return {team: int(size) for team, size in rows}

    @property
    def own_team(self):
        found = re.search(r"Your team: (.+)", self.text)
        return found and found[1]

    @property
    def own_row(self):
        """The name on the row of the standings that is marked as the reader's."""
        found = re.search(r"^(?:[🥇🥈🥉–]|` ?\d+`) (.+?) · .*👈$", self.text, re.MULTILINE)
        return found and found[1]

    @property
    def teams_rescored(self):
        """By a correction: each team's score before and after."""
        found = re.findall(r"(?:: |, )(.+?) (\d+) → (\d+)", self.text)
        return {team: (int(before), int(after)) for team, before, after in found}
