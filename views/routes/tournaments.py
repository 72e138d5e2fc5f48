"""Routes of tournaments and leagues. `which` is a name, or a number such as #12."""

from views.routes.route import Answer, Page, Route


class Join(Route, name="join"):
    which: str | None
    price: int | None = None


class Play(Route, name="play"):
    which: str | None


class Standings(Route, name="standings"):
    which: str | None


class StandingsPage(Page, name="standings-page"):
    which: str
    page: int


class OwnResult(Route, name="own-result"):
    which: str


class Leave(Route, name="decline"):
    which: str | None


class StopReminders(Route, name="no-reminders"): ...


class PlanPreset(Route, name="plan"):
    preset: str


class PlanPast(Route, name="plan-past"): ...


class PlanPastTyped(Route, name="plan-past-typed"): ...


class PlanSection(Route):
    section: str
    proposal: int


class PlanForm(PlanSection, name="plan-form"): ...


class PlanTyped(PlanSection, name="plan-typed"):
    def opener(self) -> Route:
        return PlanForm(**vars(self))


class LeaguePage(Page, name="league"):
    which: str | None
    page: int


class LeaguesPage(Page, name="leagues"):
    page: int


class ConfirmReEntry(Answer, name="re-enter"): ...


class ConfirmLeaving(Answer, name="leave"): ...


class ConfirmTerms(Answer, name="host"): ...


class ConfirmCallOff(Answer, name="call-off"): ...


class ConfirmDisqualification(Answer, name="disqualify"): ...


class ConfirmFinish(Answer, name="finish"): ...


class ConfirmLeagueEnd(Answer, name="league-end"): ...


class Publish(Answer, name="publish"): ...


class Events(Page, name="events"):
    page: int


class HostTools(Route, name="host-tools"): ...
