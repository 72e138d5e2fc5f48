"""`/fair`, the Verify button, and the screens behind them."""

from dataclasses import replace

import discord
from discord import app_commands

from casino.play import fairness
from casino.play.fairness import Proof
from casino.refusals import NoFinishedRound
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from views import routes
from views.play import fair as screens
from views.screen import Screen


class FairCog(BaseCog):
    fair = app_commands.Group(name="fair", description="Check that the shuffle is honest")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.routes.add(routes.Fairness, self._open_seal)
        services.routes.add(routes.ChangePhrase, self._ask_for_phrase)
        services.routes.add(routes.PhraseTyped, self._set_phrase)
        services.routes.add(routes.ShowSeal, self._set_shown)
        services.routes.add(routes.Verify, self.verify)
        services.routes.add(routes.RoundCheck, self._show_check)
        services.routes.add(routes.RoundCards, self._show_cards)
        services.routes.add(routes.Receipt, self._show_receipt)
        services.routes.add(routes.CheckYourself, self._show_page)

    @fair.command(description="See the seal on your next round, and set your phrase")
    @app_commands.describe(
        phrase="Any words of your own, to be mixed into every shuffle",
        show="Whether the next seal is shown under your results",
    )
    async def seed(
        self, interaction: discord.Interaction, phrase: str | None = None, show: bool | None = None
    ) -> None:
        await self.serve(interaction, self._show_seal, phrase, show)

    async def _show_seal(
        self, reply: Reply, phrase: str | None = None, show: bool | None = None
    ) -> None:
        account = await fairness.seed(self.casino, reply.caller, phrase, show)
        upcoming = await fairness.upcoming(self.casino, reply.caller)
        await reply.show(screens.seed(account, upcoming, has_played=await self._has_played(reply)))

    async def _has_played(self, reply: Reply) -> bool:
        try:
            await fairness.prove(self.casino, reply.caller, None)
        except NoFinishedRound:
            return False
        return True

    async def _open_seal(self, reply: Reply, route: routes.Fairness) -> None:
        await self._show_seal(reply)

    async def _ask_for_phrase(self, reply: Reply, route: routes.ChangePhrase) -> None:
        await reply.ask(screens.phrase_form(await fairness.seed(self.casino, reply.caller, None)))

    async def _set_phrase(self, reply: Reply, route: routes.PhraseTyped) -> None:
        await self._show_seal(reply, phrase=reply.typed.get("phrase", ""))

    async def _set_shown(self, reply: Reply, route: routes.ShowSeal) -> None:
        await self._show_seal(reply, show=bool(route.on))

    @fair.command(description="Get the proof and the receipt of a finished round")
    @app_commands.describe(id="The round's number; your last round if left out")
    async def round(self, interaction: discord.Interaction, id: int | None = None) -> None:
        async def answer(reply: Reply) -> None:
            proof = await fairness.prove(self.casino, reply.caller, id)
            await reply.send(replace(self._check(reply, proof), file=screens.receipt_file(proof)))

        await self.serve(interaction, answer)

    def _check(self, reply: Reply, proof: Proof) -> Screen:
        return screens.check(proof, reply.caller.user_id, self.services.verifier_url)

    async def verify(self, reply: Reply, route: routes.Verify) -> None:
        """In a new message, since the button may be on a private hand."""
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        await reply.send(self._check(reply, proof))

    async def _show_check(self, reply: Reply, route: routes.RoundCheck) -> None:
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        await reply.show(self._check(reply, proof))

    async def _show_cards(self, reply: Reply, route: routes.RoundCards) -> None:
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        view = self.services.views[proof.round.game]
        await reply.show(screens.cards(proof, view, reply.caller.user_id))

    async def _show_receipt(self, reply: Reply, route: routes.Receipt) -> None:
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        await reply.show(screens.receipt(proof))

    async def _show_page(self, reply: Reply, route: routes.CheckYourself) -> None:
        proof = await fairness.prove(self.casino, reply.caller, route.round_id)
        await reply.show(screens.check_yourself(proof, self.services.verifier_url))
