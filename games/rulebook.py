"""Which engine plays which game, in which version of its rules."""

from collections.abc import Iterator

from games.round import Game


class Rulebook:
    """New rounds use a game's newest rules; a stored round replays by those it was dealt under."""

    def __init__(self, *games: Game) -> None:
        self._editions = {(game.name, game.version): game for game in games}
        self._current = {game.name: game for game in sorted(games, key=lambda game: game.version)}

    def __getitem__(self, name: str) -> Game:
        return self._current[name]

    def __contains__(self, name: str) -> bool:
        return name in self._current

    def __iter__(self) -> Iterator[Game]:
        return iter(self._current.values())

    def edition(self, name: str, version: int) -> Game:
        if (name, version) not in self._editions:
            raise LookupError(f"this release has no version {version} of the rules of {name}")
        return self._editions[name, version]
