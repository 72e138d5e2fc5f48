"""`/challenge`, the answers to an offer, and a member's page of challenges."""

import discord
from discord import app_commands
from discord.ext import commands

from casino.challenges import offers, rivals
from casino.challenges.offers import Offer
from casino.play.table_state import TableState
from casino.refusals import CannotChallenge
from cogs.core.late_redraws import Redraw
from cogs.core.options import GAME_CHOICES, choices, picked, player
from cogs.core.permissions import check_can_run_table
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.tables import message_of
from storage.deadlines import Deadline, Kind
from storage.rounds import Message
from storage.tournaments.tournaments import Scoring
from views import routes
from views.challenges import offer as offer_screens
from views.challenges import rivals as own_screens
from views.tournaments.terms import SCORINGS


class ChallengesCog(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.late_redraws.on(Kind.OFFER_REDRAW, self._dropped_offer)
        services.routes.add(routes.Challenges, self._page)
        services.routes.add(routes.SetOffers, self._set_offers)
        services.routes.add(routes.ChallengeForm, self._ask)
        services.routes.add(routes.ChallengeTyped, self._offer_from_form)
        services.routes.add(routes.AcceptChallenge, self._accept)
        services.routes.add(routes.DeclineChallenge, self._decline)
        services.routes.add(routes.Rematch, self._rematch)

    @app_commands.command(description="Play another member: five rounds on the same cards")
    @app_commands.describe(
        member="Your opponent; anyone may accept if left out",
        stake="What each puts up, and the winner takes; nothing if left out",
        game="Which game",
        scoring="The bigger stack wins, or the better moves",
    )
    @app_commands.choices(game=GAME_CHOICES, scoring=choices(SCORINGS))
    async def challenge(
        self,
        interaction: discord.Interaction,
        member: discord.Member | discord.User | None = None,
        stake: str = "0",
        game: str | None = None,
        scoring: str = Scoring.CHIPS.value,
    ) -> None:
        async def answer(reply: Reply) -> None:
            caller, rival = reply.caller, player(member) if member else None
            if rival and not isinstance(member, discord.Member):
                raise CannotChallenge(rival.name)
            check_can_run_table(interaction)
            made = await offers.offer(self.casino, caller, rival, stake, game, scoring)
            await self._post(reply, made)

        await self.serve(interaction, answer)

    async def _post(self, reply: Reply, made: Offer) -> None:
        """An offer that Discord does not take holds no chips, and lapses like any other."""
        screen = offer_screens.screen(self.casino.games, made.challenge, pings=made.pings)
        if posted := await reply.send(screen):
            server, id = reply.caller.server, made.challenge.id
            if answered := await offers.note_message(self.casino, server, id, posted.message_id):
                await reply.update(offer_screens.screen(self.casino.games, answered))

    async def _show_table(self, reply: Reply, state: TableState) -> None:
        message = message_of(self.services, reply.caller.server, state.table)
        await message.answer(reply, message.snapshot(state))

    async def _check_opponent_is_here(self, reply: Reply, challenge_id: int) -> None:
        """If Discord does not say in time, they are taken to be."""
        server = reply.caller.server
        opponent = await offers.opponent(self.casino, reply.caller, challenge_id)
        if opponent and await self.services.membership.names(server, [opponent.user_id]) == {}:
            await offers.member_left(self.casino, server, opponent)
            raise CannotChallenge(opponent.name)

    async def _accept(self, reply: Reply, route: routes.AcceptChallenge) -> None:
        check_can_run_table(reply.interaction)
        await self._check_opponent_is_here(reply, route.challenge)
        state = await offers.accept(self.casino, reply.caller, route.challenge)
        await self._show_table(reply, state)

    async def _decline(self, reply: Reply, route: routes.DeclineChallenge) -> None:
        challenge = await offers.decline(self.casino, reply.caller, route.challenge)
        await reply.show(offer_screens.screen(self.casino.games, challenge))

    async def _rematch(self, reply: Reply, route: routes.Rematch) -> None:
        check_can_run_table(reply.interaction)
        await self._check_opponent_is_here(reply, route.challenge)
        match await offers.rematch(self.casino, reply.caller, route.challenge, route.stake):
            case Offer() as made:
                await self._post(reply, made)
            case state:
                await self._show_table(reply, state)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if server := event.guild_id:
            await offers.messages_deleted(self.casino, server, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if server := event.guild_id:
            await offers.messages_deleted(self.casino, server, event.channel_id, event.message_ids)

    async def _dropped_offer(self, deadline: Deadline) -> Redraw | None:
        challenge = await offers.look(self.casino, deadline.server, deadline.ref)
        if challenge is None or challenge.message_id is None:
            return None
        where = Message(challenge.channel_id, challenge.message_id)
        return Redraw(where, offer_screens.screen(self.casino.games, challenge))

    async def _page(self, reply: Reply, route: routes.Challenges) -> None:
        await reply.show(own_screens.screen(await rivals.page(self.casino, reply.caller)))

    async def _set_offers(self, reply: Reply, route: routes.SetOffers) -> None:
        found = await rivals.page(self.casino, reply.caller, takes_offers=bool(route.on))
        await reply.show(own_screens.screen(found))

    async def _ask(self, reply: Reply, route: routes.ChallengeForm) -> None:
        found = await rivals.page(self.casino, reply.caller)
        if found.why_no_offer:
            raise found.why_no_offer
        await reply.ask(own_screens.form(found))

    async def _offer_from_form(self, reply: Reply, route: routes.ChallengeTyped) -> None:
        check_can_run_table(reply.interaction)
        typed = reply.typed
        rival = picked(reply, "member", CannotChallenge) if "member" in typed else None
        made = await offers.offer(
            self.casino, reply.caller, rival, typed["stake"], typed["game"], typed["scoring"]
        )
        await self._post(reply, made)
