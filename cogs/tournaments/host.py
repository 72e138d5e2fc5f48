"""`/host`: setting up and running tournaments."""

from typing import TYPE_CHECKING

import discord
from discord import app_commands
from discord.ext import commands

from casino import house_rules
from casino.refusals import Refusal
from casino.tournaments.host import plans
from casino.tournaments.host.result_sheets import LEAGUE
from casino.tournaments.terms import COUNTS
from cogs.core.options import GAME_CHOICES, WHY, choices, given, player
from cogs.core.permissions import HOST
from cogs.core.reply import Reply
from cogs.tournaments.events import WHICH, Suggestions, suggestions
from cogs.tournaments.host_leagues import LeagueCommands
from cogs.tournaments.leagues import league_suggestions
from cogs.tournaments.managing import ManagingEvents
from cogs.tournaments.planner import PlanningCommands
from storage.tournaments.tournaments import Terms
from views import routes
from views.tournaments import start_times
from views.tournaments.terms import BETTINGS, FORMATS, SCORINGS

if TYPE_CHECKING:
    Rounds = int
    Entrants = int
    Finalists = int
else:  # Discord holds them to the same limits, before the command is sent
    Rounds = app_commands.Range[int, *COUNTS["rounds"]]
    Entrants = app_commands.Range[int, *COUNTS["max_entrants"]]
    Finalists = app_commands.Range[int, *COUNTS["finalists"]]

MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100

describe_terms = app_commands.describe(
    name="What to call it",
    start="in 2h, friday 8pm, July 4 20:00 New York, or a Discord timestamp",
    length="How long open play lasts, from 10m to 2w; a day if left out",
    rounds="Rounds for each entrant; 20 if left out, or 15 in an arena",
    stack="Tournament chips for each entrant; 1,000 if left out",
    min_bet="10 if left out",
    max_bet="250 if left out",
    buy_in="What entering costs, from a member's own chips",
    house_prize="New chips added to the pool. Needs Manage Server",
    split="The prizes, in percent, or top 10% to pay a share of the field; 50/30/20 if left out",
    max_entrants="The most who may enter",
    re_entry="Whether an entrant may start again once, replacing their score",
    required_role="A role that entrants need",
    champion_role="A role for the winner",
    weekly="Whether it repeats every week",
    sealed="Whether the standings are secret, and play private, until open play ends",
    cuts="Rounds after which the shortest stack, or an arena's bottom quarter, leaves: 5, 10",
    finalists="How many reach the final; 7 if left out, and an arena then has no final",
    final_rounds="Rounds in the final; 10 if left out",
    league="The league that it counts toward, or none",
    monthly="Whether it repeats every month",
    scoring="For an arena: by chips, or by the best moves at a fixed stake; chips if left out",
    betting="At a live table: sealed, or open and in turn; sealed if left out",
)
term_choices = app_commands.choices(scoring=choices(SCORINGS), betting=choices(BETTINGS))


@app_commands.default_permissions(discord.Permissions(manage_events=True))
class HostCog(
    PlanningCommands,
    ManagingEvents,
    LeagueCommands,
    commands.GroupCog,
    group_name="host",
    group_description="Run a tournament",
):
    @app_commands.command(description="Announce a tournament in this channel")
    @describe_terms
    @term_choices
    @app_commands.describe(
        game="Which game",
        format="Played whenever, at one table, both, or by everyone at once in an arena",
    )
    @app_commands.choices(game=GAME_CHOICES, format=choices(FORMATS))
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        game: str,
        format: str,
        start: str | None = None,
        length: str | None = None,
        rounds: Rounds | None = None,
        stack: str | None = None,
        min_bet: str | None = None,
        max_bet: str | None = None,
        buy_in: str | None = None,
        house_prize: str | None = None,
        split: str | None = None,
        max_entrants: Entrants | None = None,
        re_entry: bool | None = None,
        required_role: discord.Role | None = None,
        champion_role: discord.Role | None = None,
        weekly: bool | None = None,
        sealed: bool | None = None,
        cuts: str | None = None,
        finalists: Finalists | None = None,
        final_rounds: Rounds | None = None,
        scoring: str | None = None,
        betting: str | None = None,
        league: str | None = None,
        monthly: bool | None = None,
    ) -> None:
        await self.serve(interaction, self._draft, None, given(interaction, Terms))

    @app_commands.command(description="Change a tournament before it starts, or stop its series")
    @describe_terms
    @term_choices
    @app_commands.describe(
        tournament=WHICH, final_start="When its final starts, if not straight after"
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        tournament: str,
        name: str | None = None,
        start: str | None = None,
        length: str | None = None,
        rounds: Rounds | None = None,
        stack: str | None = None,
        min_bet: str | None = None,
        max_bet: str | None = None,
        buy_in: str | None = None,
        house_prize: str | None = None,
        split: str | None = None,
        max_entrants: Entrants | None = None,
        re_entry: bool | None = None,
        required_role: discord.Role | None = None,
        champion_role: discord.Role | None = None,
        weekly: bool | None = None,
        sealed: bool | None = None,
        cuts: str | None = None,
        finalists: Finalists | None = None,
        final_rounds: Rounds | None = None,
        scoring: str | None = None,
        betting: str | None = None,
        league: str | None = None,
        monthly: bool | None = None,
        final_start: str | None = None,
    ) -> None:
        await self.serve(interaction, self._draft, tournament, given(interaction, Terms))

    @app_commands.command(description="Start a tournament now")
    @app_commands.describe(tournament=WHICH)
    async def start(self, interaction: discord.Interaction, tournament: str) -> None:
        await self.serve(interaction, self._start, tournament)

    @app_commands.command(description="Call a tournament off, and give back its buy-ins")
    @app_commands.describe(tournament=WHICH)
    async def cancel(self, interaction: discord.Interaction, tournament: str) -> None:
        await self.serve(interaction, self._ask_cancel, routes.CallOff(tournament))

    @app_commands.command(
        description="Close open play early, after a warning to those still playing"
    )
    @app_commands.describe(tournament=WHICH)
    async def finish(self, interaction: discord.Interaction, tournament: str) -> None:
        await self.serve(interaction, self._ask_finish, routes.FinishEvent(tournament))

    @app_commands.command(description="Put an entrant out, up to seven days after the finish")
    @app_commands.describe(tournament=WHICH, member="Whom", reason=WHY)
    async def disqualify(
        self,
        interaction: discord.Interaction,
        tournament: str,
        member: discord.User,
        reason: str = "",
    ) -> None:
        async def answer(reply: Reply) -> None:
            reply.require(HOST)
            await self._ask_disqualification(reply, tournament, player(member), reason)

        await self.serve(interaction, answer)

    @app_commands.command(description="Get the results of a tournament or a league, as a CSV file")
    @app_commands.describe(tournament="Which tournament or league")
    async def results(self, interaction: discord.Interaction, tournament: str) -> None:
        await self.serve(interaction, self._send_results, routes.ResultSheet(tournament))

    @results.autocomplete("tournament")
    async def suggest_results(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        leagues = [
            app_commands.Choice(name=f"🏅 {one.name}", value=f"{LEAGUE}{one.value}")
            for one in await league_suggestions(self, interaction, typed)
        ]
        events = await suggestions(self, interaction, typed)
        return [*events[: MOST_SUGGESTIONS - min(len(leagues), 5)], *leagues][:MOST_SUGGESTIONS]

    @create.autocomplete("start")
    @edit.autocomplete("start")
    @edit.autocomplete("final_start")
    async def suggest_start(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        """How the text is read. A hint sends it as it is, for the refusal to explain."""
        calendar = (await house_rules.of(self.casino.db, interaction.guild_id or 0)).calendar
        now = int(self.casino.db.now())
        try:
            starts = plans.starts_to_suggest(typed, now, calendar)
            offered = start_times.suggestions(starts, now, calendar)
        except Refusal as refusal:
            offered = {start_times.hint(refusal): typed[:LONGEST_SUGGESTION]}
        return [app_commands.Choice(name=name, value=text) for name, text in offered.items()]

    @create.autocomplete("league")
    @edit.autocomplete("league")
    async def suggest_league(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await league_suggestions(self, interaction, typed, only_open=True)

    @edit.autocomplete("tournament")
    @finish.autocomplete("tournament")
    @start.autocomplete("tournament")
    @cancel.autocomplete("tournament")
    @disqualify.autocomplete("tournament")
    async def suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggestions(self, interaction, typed)
