"""Presses every button that can be reached from Home, the nearest first, as one member."""

import re
from collections import deque
from dataclasses import dataclass, field

import discord

from casino.house_rules import SETTINGS
from games.twenty_one import DECLINE, STAND
from tests.shown import Shown
from tests.tour import texts
from views import routes

Box = discord.ComponentType
NONSENSE = "?"
_WAYS_OUT = (routes.Home, routes.Dismiss)
_MOVES = (routes.SoloMove, routes.PuzzleMove)
_LAST = (routes.ConfirmBreak, routes.ConfirmSeasonEnd, routes.ConfirmErasure)  # in this order


@dataclass
class Stop:
    """A screen as it was when the walk came to it."""

    shown: Shown
    path: tuple[str, ...]  # the labels that led to it
    came_from: "tuple[Stop, str] | None" = None  # with the id that was pressed there


@dataclass
class Walk:
    player: object
    typing: dict[str, object]  # for the boxes that must be filled, by name
    declines: tuple[type, ...] = ()  # the kinds of yes that are left unsaid
    stops: list[Stop] = field(default_factory=list)
    taps: dict[routes.Route, int] = field(default_factory=dict)  # the fewest that press each
    worked: set[type] = field(default_factory=set)  # kinds of route that were not refused
    forms: list[tuple[tuple[str, ...], str]] = field(default_factory=list)  # with their text
    _leads_to: dict[tuple, list[Stop]] = field(default_factory=dict)

    async def go(self, *through):
        """From Home; or else only from where these buttons lead."""
        stop = self._arrive(await self.player.run("help"), ())
        for kind in through:
            for label, id, route in stop.shown.buttons:
                self._leads_to[_kind(label, id)] = []
                if isinstance(route, kind):
                    way = label, id
            stop = self._arrive(await self.player.send_id(stop.shown, way[1]), (*stop.path, way[0]))
        queue, questions = deque([stop]), []
        while queue:
            stop = queue.popleft()
            for label, id, route in stop.shown.buttons:
                self.taps.setdefault(route, len(stop.path) + 1)
                removes_its_message = isinstance(route, routes.Dismiss) or label == "Try again"
                if removes_its_message or _kind(label, id) in self._leads_to:
                    continue
                reached = self._leads_to[_kind(label, id)] = []
                if isinstance(route, routes.Answer) and not isinstance(route, routes.Cancel):
                    questions.append((stop, route))
                else:
                    reached += await self._press(stop, label, id, route)
                    queue += reached
                    await self._finish_hands(reached)
        # Saying yes comes last, since it takes away things that other buttons are about.
        for stop, yes in sorted(questions, key=lambda asked: _finality(asked[1])):
            if not isinstance(yes, self.declines):
                await self._ask_again_and_agree(stop, type(yes))
        return self

    def _arrive(self, shown, path, came_from=None):
        self.stops.append(Stop(shown.frozen(), path, came_from))
        return self.stops[-1]

    async def _press(self, stop, label, id, route):
        """Where it leads. A form is sent with nonsense in each box in turn, and then sensibly."""
        path, answer = (*stop.path, label), await self.player.send_id(stop.shown, id)
        if not getattr(answer, "modal", None):
            return self._note(route, answer, stop, path, id)
        self.forms.append((path, "\n".join(texts(answer.modal))))
        reached = []
        for box in _boxes(answer, Box.text_input):
            refused = await self._submit(answer, {box["custom_id"]: NONSENSE})
            if refused and refused.refusal:
                reached.append(self._arrive(refused, path))
            answer = await self.player.send_id(stop.shown, id)
            if not getattr(answer, "modal", None):  # as when that was a deal
                return reached
        return reached + self._note(route, await self._submit(answer), stop, path, id)

    async def _finish_hands(self, stops):
        """Or a hand in play would stand in the way of an erasure."""
        for hand in (stop.shown.now() for stop in stops if stop.shown.offers(routes.SoloMove)):
            while moves := hand.offers(routes.SoloMove):
                idle = [move for move in moves if move.move in (STAND.name, DECLINE.name)]
                await self.player.press(hand, (idle or moves)[0])

    def _note(self, route, answer, stop, path, id):
        if not (answer and answer.refusal):
            self.worked.add(type(route))
        # With no message of its own, the answer was an edit of the one that was pressed.
        return [self._arrive(answer or stop.shown.now(), path, (stop, id))]

    async def _submit(self, form, changes=None):
        values = self.player.club.held_by(form)
        for box in _boxes(form):
            name = box["custom_id"]
            if box.get("required", True) and not values.get(name):
                options = [option["value"] for option in box.get("options", ())]
                values[name] = options[:1] or self.typing.get(name) or self.typing[Box(box["type"])]
        return await self.player.submit(form, **values | (changes or {}))

    async def _ask_again_and_agree(self, stop, yes):
        """The walk has since cancelled or overtaken the question."""
        before, id = stop.came_from
        asked = await self.player.send_id(before.shown, id)
        if getattr(asked, "modal", None):
            asked = await self._submit(asked)
        asked = asked or before.shown.now()
        for label, id, route in asked.buttons:
            if isinstance(route, yes):
                answer = await self.player.send_id(asked, id)
                self._note(route, answer, Stop(asked, stop.path), (*stop.path, label), id)

    def fewest_taps(self, job):
        """To press that route, or any of that kind."""
        is_it = (lambda route: isinstance(route, job)) if isinstance(job, type) else job.__eq__
        return min((n for route, n in self.taps.items() if is_it(route) is True), default=None)

    def dead_ends(self):
        """Screens with no way back of their own, or none that ends at Home."""
        safe = {id(stop) for stop in self.stops if _is_safe(stop.shown)}
        while found := [
            stop for stop in self.stops if id(stop) not in safe and self._backs_into(stop, safe)
        ]:
            safe.update(map(id, found))
        return {stop.path: stop.shown for stop in self.stops if id(stop) not in safe}

    def _backs_into(self, stop, safe):
        for label, button_id, route in stop.shown.buttons:
            if label == "Back" or isinstance(route, routes.Cancel) or not stop.shown.private:
                reached = self._leads_to.get(_kind(label, button_id), ())
                if isinstance(route, routes.HomeMore) or any(id(to) in safe for to in reached):
                    return True
        return False

    def option_names(self):
        """Those that any screen or form shows, by the way there."""
        commands = self.player.club.env.bot.tree.walk_commands()
        names = {one.name for command in commands for one in getattr(command, "parameters", ())}
        read = [(stop.path, f"{stop.shown.text} {stop.shown.labels}") for stop in self.stops]
        found = {
            path: option_names_in(text, {*names, *SETTINGS}) for path, text in read + self.forms
        }
        return {path: shown for path, shown in found.items() if shown}


def option_names_in(text, names):
    """Any `min_bet`; and a plain word such as `name` where it is written as code, or is typed."""
    words = re.sub(r"https?://\S+|<[^<>]+>|\b\w+/\w+", "", text)
    as_options = re.findall(r"`(\w+):?`|/[a-z ]+ (\w+):", text)
    return {*re.findall(r"\b[a-z]+(?:_[a-z]+)+\b", words), *names & {*map("".join, as_options)}}


def _is_safe(shown):
    """It is Home or leads there; it is a hand to play; or it brings a refused form back."""
    is_home = shown.offers(routes.HomeMore) and "Back" not in shown.labels
    return is_home or shown.offers(*_WAYS_OUT, *_MOVES) or shown.labels[:1] == ["Try again"]


def _kind(label, id):
    """Buttons that differ only in their figures are alike."""
    return re.sub(r"\d[\d,.]*", "", label), re.sub(r"\d+", "", id)


def _finality(route):
    return _LAST.index(type(route)) if isinstance(route, _LAST) else -1


def _boxes(form, kind=None):
    boxes = [row["component"] for row in form.modal["components"] if "label" in row]
    return [box for box in boxes if kind is None or box["type"] == kind.value]
