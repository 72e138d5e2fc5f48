"""A message as a member has it: its text, buttons and files. `readers` finds the facts in it."""

import copy
import re

import simcord

from tests.readers import Readers, amount_in
from views import routes

_MOVES = (routes.SoloMove, routes.TableMove, routes.ArenaMove, routes.PuzzleMove)


def _as_read(raw):
    text = re.sub(r" ?<:chip\w+:\d+>", "", raw)
    text = re.sub(r"<(/[\w ]+):\d+>", r"`\1`", text)
    return re.sub(r"<:(\w+)_[0-9a-f]{4}:\d+>", r"[\1]", text).replace("**", "")


def _route(button, kind):
    """What the button asks for, if it is of that kind."""
    name, _owner, *details = button.get("custom_id", "link:").split(":")
    return kind.parse(details) if name == kind.name else None


class Sent(Readers):
    """Text that is no longer, or never was, a message: an earlier edit, or a form's."""

    def __init__(self, raw):
        self.text = _as_read(raw)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.text!r}>"


class Shown(Readers):
    """A message, always as it stands now."""

    def __init__(self, club, message_id, channel_id, answers=None):
        self._club = club
        self._answers = answers  # the interaction
        self._stored = club.env.backend.get_message(channel_id, message_id)
        self.handle = simcord.ResponseMessage(club.env, self._stored)
        self.id = message_id

    def frozen(self):
        """The message as a phone that has missed the later edits still shows it."""
        old = copy.copy(self)
        old._stored = copy.deepcopy(self._stored)
        return old

    def now(self):
        """Even if this one is `frozen`."""
        return Shown(self._club, self.id, self._stored.channel_id)

    @property
    def private(self):
        return self._stored.is_ephemeral

    @property
    def raw(self):
        parts = [self._stored.content or ""]
        for embed in self._stored.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title")]
            parts.append(embed.get("description"))
            parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", [])]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def text(self):
        """What a member reads: no bold, no chip pictures, and card emojis as [AS]."""
        return _as_read(self.raw)

    @property
    def refusal(self):
        """Why the casino said no, if it did. This message must tell the member so, in private."""
        assert self._answers, f"not the answer to a command, a press or a form: {self}"
        refused = self._club.refusals.by_interaction.get(self._answers.id)
        if refused:
            words = refused.words(self._club.currency(self._answers.guild_id))
            assert _as_read(words) in self.text
            assert self.private
        return refused

    @property
    def rows(self):
        return [row["components"] for row in self._stored.components]

    @property
    def _buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def _live_buttons(self):
        return [button for button in self._buttons if not button.get("disabled")]

    @property
    def labels(self):
        """The buttons that can be pressed."""
        return [button["label"] for button in self._live_buttons]

    def offers(self, *kinds):
        """The routes of these kinds that can be pressed."""
        found = (_route(button, kind) for button in self._live_buttons for kind in kinds)
        return [route for route in found if route]

    @property
    def buttons(self):
        """Each that can be pressed, and is not a link: its label, its id and its route."""
        kinds = self._club.env.bot.services.routes.kinds
        return [
            (button["label"], id, _route(button, kinds[id.partition(":")[0]]))
            for button in self._live_buttons
            if (id := button.get("custom_id"))
        ]

    @property
    def moves(self):
        """The names of those that can be pressed."""
        return {route.move for route in self.offers(*_MOVES)}

    @property
    def price(self):
        """What the button that deals says that it costs."""
        return amount_in(self.button(routes.Deal)["label"])

    @property
    def taking_bets(self):
        """Whether a shared table is between rounds, and open."""
        return bool(self.offers(routes.TableBet, routes.ArenaChangeBet))

    def button(self, which):
        """By its route, its kind of route, its label or the start of its label."""
        found = self._matching(which)
        assert found, f"no {which!r} among {[button['label'] for button in self._buttons]}"
        return found[0]

    def has_button(self, which):
        return bool(self._matching(which))

    def _matching(self, which):
        buttons = self._buttons
        if isinstance(which, routes.Route):
            found = [button for button in buttons if _route(button, type(which)) == which]
        elif isinstance(which, type):
            found = [button for button in buttons if _route(button, which)]
        else:
            exact = [button for button in buttons if button["label"] == which]
            found = exact or [button for button in buttons if button["label"].startswith(which)]
        return found

    @property
    def yes(self):
        """The kind of route that agrees, if this message asks first."""
        if not self.offers(routes.Cancel):
            return None
        others = {routes.Cancel, routes.ConfirmOnlyThisOne}
        (agreeing,) = self.offers(*set(routes.Answer.__subclasses__()) - others)
        return type(agreeing)

    @property
    def file(self):
        return self.files[0]

    @property
    def files(self):
        cdn = self.handle._env.backend.cdn
        return [(one["filename"], cdn.get(one["url"])) for one in self._stored.attachments]

    @property
    def scene(self):
        """What its picture shows, or None if it has none. See `Club.pictures_on`."""
        self.check_picture()
        return next((self._club.scenes[name] for name in self._pictures), None)

    @property
    def _pictures(self):
        return [name for name, _ in self.files if name in self._club.scenes]

    def check_picture(self):
        """None hangs under the embed, and the embed names none that is missing."""
        urls = [embed.get("image", {}).get("url", "") for embed in self._stored.embeds]
        named = [url.removeprefix("attachment://") for url in urls]
        assert self._pictures == [name for name in named if name in self._club.scenes]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"
