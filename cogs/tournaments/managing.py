"""What a host does with an announced event. Its buttons and `/host` share these handlers."""

from collections.abc import Mapping, Sequence
from typing import Any

from casino.house import Member
from casino.tournaments.host import controls, hosting, judging, plans, result_sheets
from casino.tournaments.signup import listings, lookup
from cogs.core.forms import naming_boxes
from cogs.core.permissions import HOST
from cogs.core.reply import Reply
from cogs.core.services import BaseCog, Services
from cogs.play.solo import call_out_ending
from cogs.tournaments.events import seen_by
from cogs.tournaments.guard import HostGuard, role_names, terms_barred
from storage.deadlines import Deadline, Kind
from views import routes
from views.screen import Form
from views.tournaments import forms, lists
from views.tournaments import hosting as screens
from views.tournaments.boxes import LABELS
from views.tournaments.result_sheets import sheet


class ManagingEvents(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        add = services.routes.add
        add(routes.HostTools, lambda reply, route: self._list_events(reply, 0))
        add(routes.HostEvents, lambda reply, route: self._list_events(reply, route.page))
        add(routes.ManageEvent, self._manage)
        add(routes.EditEvent, lambda reply, route: self._show_editor(reply, route.which))
        add(routes.EventForm, self._open_event_form)
        add(routes.EventTyped, self._save_event)
        add(routes.ConfirmTerms, self.confirm)
        add(routes.ConfirmOnlyThisOne, self._move_only_this_one)
        add(routes.ResumeSeries, self._resume)
        add(routes.ResultSheet, self._send_results)
        add(routes.StartEvent, self._ask_start)
        add(routes.ConfirmStart, lambda reply, route: self._start(reply, "", route.proposal))
        add(routes.FinishEvent, self._ask_finish)
        add(routes.ConfirmFinish, self._finish)
        add(routes.CallOff, self._ask_cancel)
        add(routes.ConfirmCallOff, self.confirm_cancel)
        add(routes.DisqualifyForm, self._ask_whom)
        add(routes.DisqualifyTyped, self._take_accusation)
        add(routes.ConfirmDisqualification, self.confirm_disqualification)

    async def _list_events(self, reply: Reply, page: int) -> None:
        found = await listings.of_events(self.casino, reply.require(HOST), page)
        await reply.show(lists.host_events(found))

    async def _manage(self, reply: Reply, route: routes.ManageEvent) -> None:
        found = await seen_by(self, reply.require(HOST), route.which)
        now = int(self.casino.db.now())
        await reply.show(screens.manage(self.casino.games, found, now, is_admin=reply.is_admin))

    # Its terms

    async def _show_editor(self, reply: Reply, which: str, changed: Sequence[str] = ()) -> None:
        found = await seen_by(self, reply.require(HOST), which)
        role = found.event.terms.required_role
        is_gone = role is not None and not HostGuard(reply.interaction).has_role(role)
        await reply.show(
            screens.editor(
                self.casino.games, found, changed, is_admin=reply.is_admin, role_is_gone=is_gone
            )
        )

    async def _event_form(self, reply: Reply, which: str, section: str) -> Form:
        caller = reply.require(HOST)
        event, plan = await plans.of_event(self.casino, caller.server, which)
        barred = terms_barred(reply.interaction)
        return forms.for_event(self.casino.games, event, plan, section, caller.user_id, barred)

    async def _open_event_form(self, reply: Reply, route: routes.EventForm) -> None:
        await reply.ask(await self._event_form(reply, route.which, route.section))

    async def _save_event(self, reply: Reply, route: routes.EventTyped) -> None:
        form = await self._event_form(reply, route.which, route.section)
        typed = forms.changes(form, reply.typed, route.held)
        if route.section == "role":  # whose box opens empty, and may be left so to ask for none
            typed.setdefault("required_role", "")
        if typed:
            options = plans.as_options(typed, role_names(reply.interaction.guild))
            with naming_boxes(LABELS):
                await self._draft(reply, route.which, options)
        else:
            await self._show_editor(reply, route.which)

    async def _draft(self, reply: Reply, which: str | None, options: Mapping[str, Any]) -> None:
        caller, guard = reply.require(HOST), HostGuard(reply.interaction)
        draft = await hosting.draft(
            self.casino, caller, which, options, may_mint=reply.is_admin, guard=guard
        )
        await self._show_draft(reply, draft)

    async def confirm(self, reply: Reply, route: routes.ConfirmTerms) -> None:
        await self._confirm_terms(reply, route.proposal, only_this_one=False)

    async def _move_only_this_one(self, reply: Reply, route: routes.ConfirmOnlyThisOne) -> None:
        await self._confirm_terms(reply, route.proposal, only_this_one=True)

    async def _confirm_terms(self, reply: Reply, proposal: int, *, only_this_one: bool) -> None:
        caller, guard = reply.require(HOST), HostGuard(reply.interaction)
        draft = await hosting.confirm(
            self.casino,
            caller,
            proposal,
            may_mint=reply.is_admin,
            guard=guard,
            only_this_one=only_this_one,
        )
        await self._show_draft(reply, draft)

    async def _show_draft(self, reply: Reply, draft: hosting.Draft) -> None:
        if draft.done and draft.changed is not None:
            await self._show_editor(reply, f"#{draft.id}", draft.changed)
        elif draft.next_start:
            await reply.show(
                screens.ask_which(self.casino.games, reply.caller, draft, draft.next_start)
            )
        else:
            await reply.show(screens.drafted(self.casino.games, reply.caller, draft))

    # Its start and its end

    async def _ask_start(self, reply: Reply, route: routes.StartEvent) -> None:
        caller = reply.require(HOST)
        await controls.propose_start(self.casino, caller, route.which, may_mint=reply.is_admin)
        await reply.show(screens.ask_start(caller, await seen_by(self, caller, route.which)))

    async def _start(self, reply: Reply, which: str, proposal: int = 0) -> None:
        event = await controls.start(
            self.casino, reply.require(HOST), which, may_mint=reply.is_admin, proposal=proposal
        )
        await reply.show(screens.started(event))

    async def _ask_finish(self, reply: Reply, route: routes.FinishEvent) -> None:
        caller, may_mint = reply.require(HOST), reply.is_admin
        event = await controls.propose_finish(self.casino, caller, route.which, may_mint=may_mint)
        await reply.show(screens.ask_finish(caller, event))

    async def _finish(self, reply: Reply, route: routes.ConfirmFinish) -> None:
        caller, may_mint = reply.require(HOST), reply.is_admin
        event = await controls.finish(self.casino, caller, route.proposal, may_mint=may_mint)
        await reply.show(screens.finishing(event))

    async def _ask_cancel(self, reply: Reply, route: routes.CallOff) -> None:
        caller, admin = reply.require(HOST), reply.is_admin
        event = await controls.propose_cancel(self.casino, caller, route.which, admin=admin)
        await reply.show(screens.ask_cancel(caller, event))

    async def confirm_cancel(self, reply: Reply, route: routes.ConfirmCallOff) -> None:
        caller, admin = reply.require(HOST), reply.is_admin
        played_out = await controls.cancel(self.casino, caller, route.proposal, admin=admin)
        await reply.show(screens.called_off())
        for table in played_out:
            call_out_ending(self.services, table)

    async def _resume(self, reply: Reply, route: routes.ResumeSeries) -> None:
        caller, guard = reply.require(HOST), HostGuard(reply.interaction)
        event = await controls.resume(
            self.casino, caller, route.which, may_mint=reply.is_admin, guard=guard
        )
        await reply.show(screens.resumed(event))

    async def _send_results(self, reply: Reply, route: routes.ResultSheet) -> None:
        found = await result_sheets.read(self.casino, reply.require(HOST).server, route.which)
        await reply.show(sheet(found))

    # Its entrants

    async def _ask_whom(self, reply: Reply, route: routes.DisqualifyForm) -> None:
        caller = reply.require(HOST)
        event = await lookup.look(self.casino, caller.server, route.which)
        await reply.ask(screens.disqualification_form(event, caller.user_id))

    async def _take_accusation(self, reply: Reply, route: routes.DisqualifyTyped) -> None:
        whom = Member(int(reply.typed["member"]), "")  # an entrant's name is stored
        reason = reply.typed.get("reason", "")
        with naming_boxes(LABELS):
            await self._ask_disqualification(reply, route.which, whom, reason)

    async def _ask_disqualification(
        self, reply: Reply, which: str, whom: Member, reason: str
    ) -> None:
        caller = reply.require(HOST)
        if (event := await lookup.look(self.casino, caller.server, which)).over:
            HostGuard(reply.interaction).check_roles(event.terms.champion_role)
        step = await judging.propose_disqualification(
            self.casino, caller, which, whom, reason, admin=reply.is_admin
        )
        await reply.show(screens.disqualified(caller, step))

    async def confirm_disqualification(
        self, reply: Reply, route: routes.ConfirmDisqualification
    ) -> None:
        caller, admin = reply.require(HOST), reply.is_admin
        asked = Deadline(caller.server, Kind.PROPOSAL, route.proposal)
        await self.services.membership.make_sure(asked, judging.PATIENCE, judging.heirs)
        step = await judging.disqualify(self.casino, caller, route.proposal, admin=admin)
        await reply.show(screens.disqualified(caller, step))
