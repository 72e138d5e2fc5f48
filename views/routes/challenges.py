"""Routes of challenges. One that is being played has an arena's."""

from views.routes.route import Route


class Challenges(Route, name="challenges"): ...


class SetOffers(Route, name="challenge-offers"):
    on: int


class ChallengeForm(Route, name="challenge-form"): ...


class ChallengeTyped(Route, name="challenge-typed"):
    def opener(self) -> Route:
        return ChallengeForm()


class AcceptChallenge(Route, name="challenge-accept"):
    challenge: int


class DeclineChallenge(Route, name="challenge-decline"):
    challenge: int


class Rematch(Route, name="rematch"):
    challenge: int
    stake: int
