"""Routes of tournaments and leagues. `which` is a name, or a number such as #12."""

from views.routes.route import Answer, Page, Route


class Join(Route, name="join"):
    which: str | None
    price: int | None = None
    team: int | None = None  # the role that was chosen


class JoinSeries(Route, name="join-series"):
    which: str
    price: int
    team: int | None = None


class StopSeries(Route, name="stop-series"):
    which: str


class Play(Route, name="play"):
    which: str | None


class Standings(Route, name="standings"):
    which: str | None


class StandingsPage(Page, name="standings-page"):
    """Only old messages have it."""

    which: str
    page: int


class StandingsFrom(Page, name="standings-from"):
    which: str
    row: int


class FindMe(Route, name="find-me"):
    which: str


class TeamsPage(Page, name="teams"):
    which: str
    page: int


class PickTeam(Route, name="pick-team"):
    which: str
    team: int | None = None


class LeagueTeams(Page, name="league-teams"):
    which: str
    page: int


class OwnResult(Route, name="own-result"):
    which: str


class CorrectionPage(Page, name="correction"):
    event: int
    account: int
    page: int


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


class ConfirmOnlyThisOne(Answer, name="host-one"): ...


class ConfirmCallOff(Answer, name="call-off"): ...


class ConfirmDisqualification(Answer, name="disqualify"): ...


class ConfirmFinish(Answer, name="finish"): ...


class ConfirmLeagueEnd(Answer, name="league-end"): ...


class Publish(Answer, name="publish"): ...


class Events(Page, name="events"):
    page: int


class OpenEvent(Route, name="event"):
    which: str


class EventDetails(Page, name="event-details"):
    which: str
    page: int


class StartReminders(Route, name="reminders"): ...


# A host's tools


class HostTools(Route, name="host-tools"): ...


class HostEvents(Page, name="host-events"):
    page: int


class NewEvent(Route, name="new-event"): ...


class PlanLike(Route, name="plan-like"):
    which: str


class PlanPreview(Route, name="plan-preview"):
    proposal: int


class PlanDetails(Page, name="plan-details"):
    proposal: int
    page: int


class ManageEvent(Route, name="manage-event"):
    which: str


class EditEvent(Route, name="edit-event"):
    which: str


class EventForm(Route, name="event-form"):
    which: str
    section: str


class EventTyped(Route, name="event-typed"):
    which: str
    section: str
    held: str

    def opener(self) -> Route:
        return EventForm(self.which, self.section)


class ResumeSeries(Route, name="resume-series"):
    which: str


class ResultSheet(Route, name="result-sheet"):
    which: str  # an event, or a league as league#3


class StartEvent(Route, name="start-event"):
    which: str


class ConfirmStart(Answer, name="start"): ...


class FinishEvent(Route, name="finish-event"):
    which: str


class CallOff(Route, name="call-off-event"):
    which: str


class DisqualifyForm(Route, name="disqualify-form"):
    which: str


class DisqualifyTyped(Route, name="disqualify-typed"):
    which: str

    def opener(self) -> Route:
        return DisqualifyForm(self.which)


class HostLeagues(Page, name="host-leagues"):
    page: int


class ManageLeague(Route, name="manage-league"):
    which: str


class LeagueForm(Route, name="league-form"):
    which: str | None = None  # a new one


class LeagueTyped(Route, name="league-typed"):
    held: str
    which: str | None = None

    def opener(self) -> Route:
        return LeagueForm(self.which)


class EndLeague(Route, name="end-league"):
    which: str
