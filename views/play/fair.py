"""Seeds and receipts, in plain words."""

import base64
import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib import resources
from typing import Any

from casino.language import tr
from casino.play.fairness import Proof, Upcoming
from games.arena import Arena
from games.chips import Chips
from games.round import Round
from games.shuffle import commitment
from storage.accounts import Account
from storage.rounds import Seat
from views.play import arena_felt
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import in_all, why_void
from views.screen import Screen, fits, page
from views.text import dotted, inert, lines, name, sentences, signed

_LONGEST_LINK = 1_500


@cache
def verifier_page() -> bytes:
    return (resources.files("views") / "assets" / "pages" / "verify.html").read_bytes()


def _commitments(upcoming: Upcoming) -> list[str]:
    own, table = (
        tr("**Your next solo round** is sealed with"),
        tr("**This table's next round** is sealed with"),
    )
    sealed = [(own, upcoming.own), *((table, one) for one in upcoming.tables)]
    return [f"{words}\n`{digest}`" for words, digest in sealed if digest]


def seed(account: Account, upcoming: Upcoming | None = None) -> Screen:
    phrase = tr("**Your phrase** is none yet.")
    if account.phrase:
        phrase = tr("**Your phrase** is “{phrase}”.", phrase=inert(account.phrase, 64))
    shown = tr("`/fair seed show:True` puts the commitment under each of your results.")
    if account.shows_commitment:
        shown = tr("The commitment is under each of your results, until `/fair seed show:False`.")
    text = lines(
        tr(
            "A round's secret seed is chosen before the bet, and sealed with a fingerprint "
            "called the commitment. Afterwards **Verify** reveals the seed, which must "
            "match."
        ),
        *_commitments(upcoming or Upcoming(commitment(account.next_seed), [])),
        sentences(
            phrase,
            tr(
                "It is mixed into every shuffle, and only you are shown it. `/fair seed "
                "phrase:` takes any words."
            ),
        ),
        shown,
    )
    return Screen(page(tr("Your next round"), text), private=True)


def _hand(view: GameView[Any], proof: Proof, viewer: int) -> Iterator[list[str]]:
    """The round as it ended and its cards in order, and then shorter forms for a full table."""
    play, seats = proof.play, proof.round.seats
    if play is None:
        return
    own = [number for number, seat in enumerate(seats) if seat.player.user_id == viewer]
    for form in (view, type(view)(view.game, Deck())):
        if isinstance(play, Arena):  # whose cards are in their lanes, each in order
            yield [
                *arena_felt.all_cards(form, play),
                *(_own_line(play, n, seats[n].net) for n in own),
            ]
            continue
        felt = [*form.common_lines(play), *_seats(form, play, seats), *form.payouts(play)]
        mine = [line for number in own for line in form.own_lines(play, number)]
        total = [f"**{in_all(sum(seats[number].net for number in own))}**"] if mine else []
        order = tr("In the order dealt: {cards}", cards=" ".join(map(form.deck.card, play.dealt)))
        yield [*felt, *mine, *total, GAP, order]
    yield [] if isinstance(play, Arena) else [order]


def _seats(view: GameView[Any], play: Round, seats: Sequence[Seat]) -> Iterator[str]:
    for number, seat in enumerate(seats):
        if hands := view.seat_hands(play, number):
            yield dotted(f"**{name(seat.player.name)}** {hands}", f"**{signed(seat.net)}**")


def _own_line(play: Arena, seat: int, net: Chips) -> str:
    return f"{arena_felt.own_line(play.seats[seat])} **{in_all(net)}**"


def _where_to_check(receipt: dict[str, Any], url: str) -> str:
    if not url:
        return tr(
            "To check, open the attached `verify.html` in a browser, and give it the receipt."
        )
    packed = base64.urlsafe_b64encode(json.dumps(receipt, separators=(",", ":")).encode()).decode()
    if len(link := f"{url}#{packed.rstrip('=')}") <= _LONGEST_LINK:
        return tr("**[Check this round in your browser]({link})**", link=link)
    return tr("To check, open [the verifier]({url}), and give it the attached receipt.", url=url)


def proof(proof: Proof, view: GameView[Any], viewer: int, url: str) -> Screen:
    seeds, title = proof.round.seeds, tr("Round {number}", number=proof.round.id)
    sealed = [
        tr("**Commitment**, from before the bet"),
        f"`{commitment(seeds.server)}`",
        tr(
            "**Server seed**, whose 32 bytes have that SHA-256. Give a hashing tool these "
            "as hex, not as text."
        ),
        f"`{seeds.server.hex()}`",
    ]
    coming = _commitments(proof.upcoming) if proof.upcoming else []
    if proof.receipt is None:
        void = sentences(
            tr("This round was void."), why_void(proof.round), tr("Every stake went back.")
        )
        return Screen(page(title, lines(void, *sealed, *coming)), private=True)
    client = f"`{seeds.client}`" if len(seeds.client) < 120 else tr("It is in the receipt.")
    rest = [GAP, _where_to_check(proof.receipt, url), GAP, *sealed]
    rest += [tr("**Client seed**, which came with the bets"), client, GAP, *coming]
    hands = (*_hand(view, proof, viewer), [])
    embed = page(title, next(text for hand in hands if fits(text := lines(*hand, *rest))))
    embed.set_footer(
        text=tr(
            "This proves that the shuffle was fixed before the bet. It cannot prove that "
            "the bot's host never looked at it."
        )
    )
    receipt = f"round-{proof.round.id}.json", json.dumps(proof.receipt, indent=2).encode() + b"\n"
    more = [] if url else [("verify.html", verifier_page())]
    return Screen(embed, private=True, file=receipt, more_files=more)
