"""A walk through the bot's screens that reads none of them, so that it works in any language."""

from contextlib import suppress

import discord
import simcord

CSV = b"id,1,2\n<@1>,-5,1\n<@1>,7,1\n?,1,1\n<@2>,?,1\n<@3>,1.234,1"
_ENDINGS = ("cancel", "erase", "break", "ban", "link")  # buttons that would cut the walk short


def _errands(club):
    ada, bob, admin, games = club.ada, club.bob, club.admin, ("blackjack", "madness", "baccarat")
    yield from ((ada, name, {}) for name in (*games, "help", "daily", "missions", "puzzle"))
    for game in games:
        yield ada, game, {"banker" if game == "baccarat" else "bet": "10"}
        yield from ((ada, name, {"game": game}) for name in ("rules", "odds"))
        for style in ("seats", "arena"):
            yield ada, "table open", {"game": game, "style": style}
            yield admin, "table close", {}
    yield ada, "challenge", {"member": bob}
    yield admin, "host league", {"name": "1"}
    for number, format in enumerate(("open", "live", "final", "arena"), 2):
        terms = {"name": str(number), "game": "blackjack", "format": format, "rounds": 1}
        yield admin, "host create", terms | {"buy_in": "10", "league": "1"}
        for player in (ada, bob):
            yield player, "tournament join", {"tournament": str(number)}
        yield admin, "host start", {"tournament": str(number)}
    yield from ((admin, f"casino {name}", {}) for name in ("setup", "shop", "check", "lobby"))
    yield admin, "casino import", {"file": ("1.csv", CSV), "balance_columns": "1", "cap": "5"}
    yield admin, "casino chips", {"member": bob, "action": "set", "amount": "5000", "reason": "1"}
    yield admin, "casino grant", {"tournament": "2", "amount": "5", "reason": "1"}
    yield admin, "casino ban", {"member": bob}
    yield admin, "casino member", {"member": ada}
    yield admin, "host results", {"tournament": "2"}
    yield admin, "host new", {}
    yield admin, "host cancel", {"tournament": "2"}
    yield ada, "give", {"member": bob, "amount": "?"}
    yield ada, "break", {"length": "a day"}
    for board in ("chips", "profit", "titles", "skill", "puzzle"):
        yield ada, "leaderboard", {"board": board}
    yield from ((ada, name, {}) for name in ("balance", "history", "stats", "profile", "shop"))
    yield from ((ada, name, {}) for name in ("fair seed", "fair round", "tournament list"))
    yield from ((ada, name, {}) for name in ("league list", "league standings", "privacy export"))
    yield from ((ada, name, {}) for name in ("privacy delete", "voice join"))
    yield from ((admin, f"casino {name}", {}) for name in ("report", "export", "season", "log"))


class Tour:
    def __init__(self, club):
        self.club, self._pressed = club, set()
        club.pictures_on()

    async def go(self):
        for player, command, options in _errands(self.club):
            before = len(self.club.messages())
            await self._explore(player, answer := await player.run(command, **options))
            if command == "host create" and answer.yes:  # the errands after it need the event
                await player.agree(answer)
            for shown in self.club.messages()[before:]:
                for _ in range(3 * (not shown.private)):
                    await self._explore(player, shown, again=command)
                    await self.club.wait(15)
        await self.club.wait(15 * 86_400)

    async def _explore(self, player, shown, again=""):
        """Press each kind of button once, and submit each form as it opens."""
        while button := next(self._new_buttons(shown, again), None):
            answer = await player.send_id(shown, button["custom_id"])
            if getattr(answer, "modal", None):
                with suppress(simcord.SetupError):  # it has a box that must be filled
                    answer = await player.submit(answer, **self.club.held_by(answer))
            if hasattr(answer, "rows") and answer.id != shown.id:
                await self._explore(player, answer)

    def _new_buttons(self, shown, again):
        for button in (button for row in shown.rows for button in row):
            name = button.get("custom_id", "link").partition(":")[0]
            kind = name, button["label"].rstrip("0123456789"), again and shown.id
            if not (button.get("disabled") or name in _ENDINGS or kind in self._pressed):
                self._pressed.add(kind)
                yield button


def texts(node):
    """All that can be read in a call to Discord."""
    readable = ("content", "title", "description", "text", "label", "name")
    if isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and (
                key in readable or (key == "value" and "inline" in node)
            ):
                yield value
            elif key != "attachments":
                yield from texts(value)
    elif isinstance(node, list):
        for child in node:
            yield from texts(child)


def boxes(node):
    """The labels of a call's form."""
    form = (node or {}).get("type") == discord.InteractionResponseType.modal.value
    return [node["data"], *node["data"]["components"]] if form else []
