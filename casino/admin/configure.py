"""Changing the house rules. A change is applied whole, and only if the result makes sense."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from casino import amounts, house_rules, members, redraws, setting_kinds
from casino import refusals as no
from casino.admin import staff
from casino.economy import new_zone, seasons
from casino.house import Caller, Casino, Member
from casino.house_rules import (
    MAX_BET,
    MAX_BONUS,
    MOST_BONUS_ROLES,
    MOST_CHANNELS,
    SETTINGS,
    HouseRules,
    limits_key,
)
from casino.tournaments import pools
from games.chips import CHIP
from games.round import Game, Limits, Spot
from games.rulebook import Rulebook
from storage import admin_log, ledger
from storage.admin_log import Deed
from storage.database import Transaction

Range = tuple[str | None, str | None]


@dataclass(frozen=True)
class Change:
    settings: Mapping[str, Any] = field(default_factory=dict)  # numbers are text, as typed
    game: str | None = None
    open: bool | None = None
    bet: Range = (None, None)
    side_bet: Range = (None, None)
    allow_channel: int | None = None
    disallow_channel: int | None = None
    existing_channels: Collection[int] | None = None


class Saved(NamedTuple):
    """The two are equal if nothing has changed."""

    before: HouseRules
    after: HouseRules


async def apply(casino: Casino, caller: Caller, change: Change) -> Saved:
    async with casino.db.transaction(caller.server) as tx:
        rules = _with_settings(await house_rules.load(tx), change.settings)
        rules = _with_game(rules, casino.games, change)
        return await _save(casino, tx, caller, _with_channels(rules, change))


async def adopt(casino: Casino, caller: Caller, settings: Mapping[str, Any]) -> Saved:
    """For values that nobody has typed, such as the advised ones."""
    async with casino.db.transaction(caller.server) as tx:
        return await _save(casino, tx, caller, replace(await house_rules.load(tx), **settings))


async def set_bonus_role(
    casino: Casino, caller: Caller, role_id: int | None, bonus: str, *, in_place_of: int
) -> Saved:
    """Give a role a larger daily bonus. With no role, this only takes `in_place_of` off."""
    async with casino.db.transaction(caller.server) as tx:
        rules = await house_rules.load(tx)
        bonuses = dict(rules.bonus_roles)
        bonuses.pop(str(in_place_of), None)
        if role_id:
            limits = Limits(rules.daily_bonus, MAX_BONUS)
            bonuses[str(role_id)] = amounts.exact(bonus, "`bonus`", limits, rules.currency)
        if len(bonuses) > MOST_BONUS_ROLES:
            raise no.TooManyBonusRoles(MOST_BONUS_ROLES)
        return await _save(casino, tx, caller, replace(rules, bonus_roles=bonuses))


async def _save(casino: Casino, tx: Transaction, caller: Caller, after: HouseRules) -> Saved:
    before = await house_rules.load(tx)
    changed = after.changes_from(before)
    if not changed or not await ledger.claim(tx, caller.interaction_id):
        return Saved(before, before)
    _check(after, casino.games)
    if changed.keys() & {"staff_role", "season_role"}:
        await staff.check_can_be_staff_role(tx, after)
    await house_rules.save(tx, after)
    if changed.keys() & {"season_monthly", "time_zone"}:
        await seasons.schedule(casino, tx, after)
    if "time_zone" in changed:
        await new_zone.carry_over(tx, before, after)
    if changed.keys() & {"title_qualifiers", "title_rounds", "rake"}:
        await pools.follow_new_rules(casino, tx, after)
    await redraws.follow_new_rules(casino, tx, after, changed)
    if not after.log_channel and before.log_channel:
        await admin_log.stop_posting(tx)
    elif after.log_channel and not before.log_channel:
        await admin_log.start_posting(tx)
    admin = await members.staff_account(casino, tx, caller)
    await admin_log.add(tx, admin, Deed.SETTINGS, changes=changed, was=before.changes_from(after))
    return Saved(before, after)


def _with_settings(rules: HouseRules, given: Mapping[str, Any]) -> HouseRules:
    currency = rules.currency  # which may follow an amount
    if "currency" in given:
        currency = setting_kinds.read(SETTINGS["currency"].kind, "currency", given["currency"], "")
    values = {
        name: setting_kinds.read(SETTINGS[name].kind, name, value, currency)
        for name, value in given.items()
    }
    return replace(rules, **values)


def _with_game(rules: HouseRules, games: Rulebook, change: Change) -> HouseRules:
    asked = change.open is not None or any(change.bet) or any(change.side_bet)
    if asked != (change.game is not None):
        raise no.GameOptionsApart
    if change.game is None:
        return rules
    game = games[change.game]
    if change.open is not None:
        closed = set(rules.closed_games) - {game.name} | (set() if change.open else {game.name})
        rules = replace(rules, closed_games=tuple(sorted(closed)))
    if any(change.side_bet):
        if rules.side_bet_limits(game) is None:
            raise no.NoSideBet(game.title)
        rules = _with_limits(rules, game, game.spots[-1], change.side_bet)
    return _with_limits(rules, game, game.spots[0], change.bet)


def _with_limits(rules: HouseRules, game: Game, spot: Spot, texts: Range) -> HouseRules:
    old = rules.limits(game, spot)
    option = "side_bet" if game.spots[0].required and not spot.required else "bet"
    low, high = (
        now
        if text is None
        else amounts.exact(text, f"`{end}_{option}`", Limits(CHIP, MAX_BET), rules.currency)
        for end, text, now in zip(("min", "max"), texts, old, strict=True)
    )
    if low > high:
        raise no.LimitsCrossed(Limits(low, high), of_side_bet=option == "side_bet")
    if (low, high) == old:
        return rules
    return replace(rules, bet_limits={**rules.bet_limits, limits_key(game, spot): [low, high]})


def _with_channels(rules: HouseRules, change: Change) -> HouseRules:
    channels = set(rules.channels)
    if change.existing_channels and (change.allow_channel or change.disallow_channel):
        channels &= set(change.existing_channels)  # a deleted one cannot be named, to take it off
    if change.allow_channel:
        channels.add(change.allow_channel)
    if change.disallow_channel:
        # With none listed all are allowed, so taking away the last would do the opposite.
        listed = change.disallow_channel in rules.channels
        channels.discard(change.disallow_channel)
        if not listed or not channels or change.allow_channel == change.disallow_channel:
            raise no.CannotDisallow
    if len(channels) > MOST_CHANNELS:
        raise no.TooManyChannels(MOST_CHANNELS)
    return replace(rules, channels=tuple(sorted(channels)))


def _check(rules: HouseRules, games: Rulebook) -> None:
    if rules.give_cap and not rules.receive_cap:
        raise no.GiftCapsClash
    # A member who has gone broke must be able to play again by the next day.
    if rules.daily_bonus < (cheapest := rules.cheapest_bet(games)):
        raise no.BonusTooSmall(rules.daily_bonus, cheapest)


async def move_lobby(
    casino: Casino, server: int, channel_id: int, message_id: int, by: Member | None = None
) -> Sequence[int]:
    """Returns where it was."""
    async with casino.db.transaction(server) as tx:
        rules = await house_rules.load(tx)
        await house_rules.save(tx, replace(rules, lobby=(channel_id, message_id)))
        admin = await members.staff_account(casino, tx, by) if by else None
        await admin_log.add(tx, admin, Deed.LOBBY, channel=channel_id)
        return rules.lobby
