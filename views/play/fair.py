"""The seal on a member's next round, and the check of a finished one, in plain words."""

import json
from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from casino.language import tr
from casino.play.fairness import LONGEST_PHRASE, Proof, Upcoming
from games.shuffle import commitment
from storage.accounts import Account
from views import phone, routes, verifier
from views.navigation import back, home
from views.play import round_cards
from views.play.game import GAP, GameView
from views.play.solo import why_void
from views.screen import FELT, GREY, RED, Button, Field, Form, Screen, fits, page
from views.text import inert, lines, sentences, subhead

# Discord's limit on a button's address, and ours on a link in the text.
_LONGEST_BUTTON_LINK, _LONGEST_LINK = 512, 1_500
_LONGEST_CLIENT_SEED = 50  # of three seats


def _hash(label: str, digits: str) -> str:
    return f"{label}\n`{digits}`"


# Before a round


def seed(account: Account, upcoming: Upcoming | None = None, *, has_played: bool = True) -> Screen:
    own, tables = upcoming or Upcoming(commitment(account.next_seed), [])
    phrase = tr("You can add a phrase of your own to every shuffle.")
    if account.phrase:
        words = inert(account.phrase, LONGEST_PHRASE)
        phrase = tr("Your phrase “{phrase}” goes into every shuffle.", phrase=words)
    text = lines(
        subhead(tr("🔒 Your next shuffle is sealed")),
        tr("Note the seal now. After the round, **Verify** must show the same one."),
        _hash(tr("**Your next solo round**"), own),
        *(_hash(tr("**This table's next round**"), seal) for seal in tables),
        GAP,
        phrase,
        tr("Each of your results shows your next seal.") if account.shows_commitment else "",
    )
    show = Button(
        tr("Hide seal") if account.shows_commitment else tr("Seal on results"),
        routes.ShowSeal(int(not account.shows_commitment)).id(),
    )
    verify = [Button(tr("Verify last round"), routes.RoundCheck().id())] if has_played else []
    rows = [
        [Button(tr("My phrase"), routes.ChangePhrase().id()), show],
        [*verify, back(routes.HomeMore())],
    ]
    return Screen(page(tr("Fair play"), text), rows, private=True)


def phrase_form(account: Account) -> Form:
    hint = tr("Any words, up to {most} characters. Only you see them.", most=LONGEST_PHRASE)
    box = Field("phrase", tr("Your phrase"), hint, account.phrase, required=False)
    return Form(tr("Fair play"), routes.PhraseTyped().id(), [box])


# After it


def _title(proof: Proof) -> str:
    return tr("Round {number}", number=proof.round.id)


def _behind_the_check(proof: Proof, text: str) -> Screen:
    """A screen that is one tap from the answer."""
    rows = [[back(routes.RoundCheck(proof.round.id))]]
    colour = GREY if proof.receipt is None else FELT if proof.paid_right else RED
    return Screen(page(_title(proof), text, colour), rows, private=True)


def check(proof: Proof, viewer: int, url: str) -> Screen:
    """The answer. The cards, the receipt and the hashes are each a tap away."""
    number = proof.round.id
    onward = [Button(tr("Fair play"), routes.Fairness().id()), home()]
    if proof.receipt is None:
        void = lines(
            subhead(tr("This round was void.")),
            sentences(why_void(proof.round), tr("Every stake went back.")),
        )
        seeds = Button(tr("Seal"), routes.Receipt(number).id())
        return Screen(page(_title(proof), void, GREY), [[seeds, *onward]], private=True)

    answer, colour = [subhead(tr("✅ The cards match the seal")), _sealing(proof, viewer)], FELT
    if not proof.paid_right:
        wrong = tr("The cards pay another amount than was paid. Show the receipt to an admin.")
        answer, colour = [subhead(tr("❌ The payout is wrong")), wrong], RED
    invitation = tr(
        "You need not trust this bot. A page deals the round again on your own device, and works "
        "out what it pays."
    )
    yourself = Button(tr("Check it yourself"), routes.CheckYourself(number).id())
    if url and len(link := verifier.link(url, proof.receipt)) <= _LONGEST_BUTTON_LINK:
        yourself = replace(yourself, action=link, style=ButtonStyle.link)
    rows = [
        [yourself, Button(tr("Receipt"), routes.Receipt(number).id())],
        [Button(tr("Cards"), routes.RoundCards(number).id()), *onward],
    ]
    return Screen(page(_title(proof), lines(*answer, GAP, invitation), colour), rows, private=True)


def _sealing(proof: Proof, viewer: int) -> str:
    """A bet that the dealer made for a player adds nothing to the shuffle."""
    bettors = {seat.player.user_id for seat in proof.round.seats if seat.interaction_id}
    if viewer in bettors:
        return tr("The shuffle was sealed before your bet, and your bet then changed it.")
    if bettors:
        return tr("The shuffle was sealed before the bets, and the bets then changed it.")
    return tr("The shuffle was sealed before the round began.")


def cards(proof: Proof, view: GameView[Any], viewer: int) -> Screen:
    assert proof.play
    for form in round_cards.fullest_first(view, proof.play, proof.round.seats, viewer):
        screen = _behind_the_check(proof, text := lines(*form))
        if fits(text) and phone.fits(screen):
            break
    return screen


def receipt_file(proof: Proof) -> tuple[str, bytes] | None:
    if proof.receipt is None:
        return None
    return f"round-{proof.round.id}.json", json.dumps(proof.receipt, indent=2).encode() + b"\n"


def receipt(proof: Proof) -> Screen:
    seeds = proof.round.seeds
    told = [
        _hash(tr("**The seal**, from before the bet"), commitment(seeds.server)),
        _hash(tr("**The server seed** that it hid"), seeds.server.hex()),
    ]
    if proof.receipt and len(seeds.client) <= _LONGEST_CLIENT_SEED:
        told.append(_hash(tr("**The client seed**, made by the bets"), seeds.client))
    how = tr("The seal is the SHA-256 of the server seed, read as hex and not as text.")
    limit = tr(
        "This proves that the shuffle was fixed before the bet. It cannot prove that "
        "the bot's host never looked at it."
    )
    screen = _behind_the_check(proof, lines(*told, GAP, how))
    assert screen.embed
    screen.embed.set_footer(text=limit)
    return replace(screen, file=receipt_file(proof))


def check_yourself(proof: Proof, url: str) -> Screen:
    """Where no button can carry the receipt to the page."""
    assert proof.receipt
    heading = subhead(tr("Check it yourself"))
    if url and len(link := verifier.link(url, proof.receipt)) <= _LONGEST_LINK:
        how = tr("**[Check this round in your browser]({link})**", link=link)
        return _behind_the_check(proof, lines(heading, how))
    if url:
        how = tr("To check, open [the verifier]({url}), and give it the attached receipt.", url=url)
        return replace(_behind_the_check(proof, lines(heading, how)), file=receipt_file(proof))
    how = tr(
        "Save the attached page, and open it in a browser. It holds this round's receipt, works "
        "offline and sends nothing."
    )
    attached = f"round-{proof.round.id}.html", verifier.page_holding(proof.receipt)
    return replace(_behind_the_check(proof, lines(heading, how)), file=attached)
