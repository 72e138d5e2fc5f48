"""How a tournament ended: its podium."""

from collections.abc import Sequence

from discord import ButtonStyle

from casino.economy.achievements import Achievement
from casino.language import tr, trn
from casino.tournaments.signup.lookup import Standings
from storage.accounts import Account
from storage.rounds import Earned
from storage.tournaments.roster import Entrant
from storage.tournaments.teams import Race
from storage.tournaments.tournaments import Status, Tournament
from views import earned, navigation, phone, routes
from views.phone import Trim
from views.pictures.scene import PodiumScene
from views.screen import GOLD, GREY, Button, Screen, page
from views.text import chips, dotted, lines, name, subhead, when
from views.tournaments import buttons, series, team_race
from views.tournaments.events import standing, state_of, why_not_counted
from views.tournaments.fitting import apart
from views.tournaments.terms import heading, plain_name

_STEPS = 3
_MOST_ROWS = 5
_LONGEST_NAME = 14


def podium(
    found: Standings,
    role_trouble: str,
    first_titles: Sequence[Account] = (),
    *,
    following: Tournament | None = None,
    pictures: bool = False,
    race: Race = (),
) -> Screen:
    """`following` is the next of its series."""
    event = found.event
    if event.status == Status.REFUNDED:
        text = lines(state_of(event), _next(following))
        row = [*_join(following), *series.resume(event), navigation.home()]
        return Screen(heading(page("", text, GREY), event.terms), [row])
    placed = [(rank, one) for rank, one in found.rows if rank and (rank <= _STEPS or one.prize)]
    places = _places(event, placed)
    names = [one.name for one in first_titles]
    first = earned.by(names, Earned(0, Achievement.TITLE)) if names else ""
    scene = _scene(placed)
    entered = trn("{n} entered", "{n} entered", max(found.entered, event.field_size))
    standings = buttons.standings(event)
    own = buttons.own_result(event)
    home = navigation.home()
    teams = buttons.teams(event)
    rows = [[*_join(following), standings], [*teams, own, home]]
    if not following:
        rows = [[standings, *teams], [own, home]] if teams else [[standings, own, home]]

    def draw(trim: Trim) -> Screen:
        text = lines(
            *places,
            first if trim < Trim.EARNED_LINES else "",
            role_trouble,
            apart(team_race.result(race, decided=True)),
            _next(following),
        )
        embed = page("", text, GOLD).set_author(name=dotted(plain_name(event.terms), entered))
        embed.set_footer(text=why_not_counted(found) or None)
        has_picture = pictures and placed and trim < Trim.PICTURE
        return Screen(embed, rows, scene=scene if has_picture else None)

    return phone.fitted(draw)


def _scene(placed: Sequence[tuple[int, Entrant]]) -> PodiumScene:
    """Those who tie have a step each, or else one between them."""
    steps = [(rank, one.prize) for rank, one in placed[:_STEPS]]
    ranks = [rank for rank, _ in placed]
    if len(ranks) <= _STEPS or ranks[_STEPS] != ranks[_STEPS - 1]:
        return PodiumScene(tuple(steps))
    tied = ranks[_STEPS]
    return PodiumScene(tuple(steps[: ranks.index(tied) + 1]), ranks.count(tied))


def _name(entrant: Entrant) -> str:
    return name(entrant.player.name, _LONGEST_NAME)


def _places(event: Tournament, placed: list[tuple[int, Entrant]]) -> list[str]:
    champions = [_name(one) for rank, one in placed if rank == 1]
    return [
        subhead(_crown(champions, titled=any(one.title for _, one in placed))),
        *(standing(event, rank, one, f"**{_name(one)}**") for rank, one in placed[:_MOST_ROWS]),
        _the_rest(placed[_MOST_ROWS:]),
    ]


def _the_rest(unlisted: Sequence[tuple[int, Entrant]]) -> str:
    if not unlisted:
        return ""
    if all(one.prize for _, one in unlisted):
        amount = chips(sum(one.prize for _, one in unlisted))
        return trn(
            "{n} more wins **{amount}**",
            "{n} more share **{amount}**",
            len(unlisted),
            amount=amount,
        )
    return trn("and {n} more", "and {n} more", len(unlisted))


def _crown(champions: Sequence[str], *, titled: bool) -> str:
    if not champions:
        return tr("Nobody is left with a place")
    if len(champions) == 1:
        name = champions[0]
        return (
            tr("{name} takes the title", name=name)
            if titled
            else tr("{name} takes first place", name=name)
        )
    if titled:
        return trn("{n} player shares the title", "{n} players share the title", len(champions))
    return trn("{n} player shares first place", "{n} players share first place", len(champions))


def _next(following: Tournament | None) -> str:
    start = following.terms.start if following else None
    return tr("Next: {time}", time=when(start, "f")) if start else ""


def _join(following: Tournament | None) -> list[Button]:
    if following is None:
        return []
    price = following.terms.buy_in
    label = dotted(tr("Join the next"), chips(price) if price else "")
    return [Button(label, routes.Join(f"#{following.id}", price).id(), ButtonStyle.success)]
