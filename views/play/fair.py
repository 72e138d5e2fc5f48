"""Seeds and receipts, in plain words."""

import base64
import json
from collections.abc import Iterator
from functools import cache
from importlib import resources
from typing import Any

from casino.play.fairness import Proof, Upcoming
from games.arena import Arena
from games.chips import Chips
from games.shuffle import commitment
from storage.accounts import Account
from views.play import arena_felt
from views.play.deck import Deck
from views.play.game import GAP, GameView
from views.play.solo import in_all, why_void
from views.screen import Screen, fits, page
from views.text import inert, lines, name

_LONGEST_LINK = 1_500


@cache
def verifier_page() -> bytes:
    return (resources.files("views") / "assets" / "pages" / "verify.html").read_bytes()


def _commitments(upcoming: Upcoming) -> list[str]:
    own = [f"**Your next solo round** is sealed with\n`{upcoming.own}`"] if upcoming.own else []
    return own + [f"**This table's next round** is sealed with\n`{t}`" for t in upcoming.tables]


def seed(account: Account, upcoming: Upcoming | None = None) -> Screen:
    phrase = f"“{inert(account.phrase, 64)}”" if account.phrase else "none yet"
    shown = "`/fair seed show:True` puts the commitment under each of your results."
    if account.shows_commitment:
        shown = "The commitment is under each of your results, until `/fair seed show:False`."
    text = lines(
        "A round's secret seed is chosen before the bet, and sealed with a fingerprint called the "
        "commitment. Afterwards **Verify** reveals the seed, which must match.",
        *_commitments(upcoming or Upcoming(commitment(account.next_seed), [])),
        f"**Your phrase** is {phrase}. It is mixed into every shuffle, and only you are shown it. "
        "`/fair seed phrase:` takes any words.",
        shown,
    )
    return Screen(page("Your next round", text), private=True)


def _hand(view: GameView[Any], proof: Proof, viewer: int) -> Iterator[list[str]]:
    """The round as it ended and its cards in order, and then shorter forms for a full table."""
    play, seats = proof.play, proof.round.seats
    if play is None:
        return
    own = [number for number, seat in enumerate(seats) if seat.player.user_id == viewer]
    for form in (view, type(view)(view.game, Deck())):
        if isinstance(play, Arena):  # whose cards are in their lanes, each in order
            yield [*arena_felt.cards(form, play), *(_own_line(play, n, seats[n].net) for n in own)]
            continue
        felt = form.shared_felt(play, [name(seat.player.name) for seat in seats])
        mine = [line for number in own for line in form.own_lines(play, number)]
        total = [f"**{in_all(sum(seats[number].net for number in own))}**"] if mine else []
        order = f"In the order dealt: {' '.join(map(form.deck.card, play.dealt))}"
        yield [*felt, *mine, *total, GAP, order]
    yield [] if isinstance(play, Arena) else [order]


def _own_line(play: Arena, seat: int, net: Chips) -> str:
    return f"You {arena_felt.line_of_play(play.seats[seat])}. **{in_all(net)}**"


def _where_to_check(receipt: dict[str, Any], url: str) -> str:
    if not url:
        return "To check, open the attached `verify.html` in a browser, and give it the receipt."
    packed = base64.urlsafe_b64encode(json.dumps(receipt, separators=(",", ":")).encode()).decode()
    if len(link := f"{url}#{packed.rstrip('=')}") <= _LONGEST_LINK:
        return f"**[Check this round in your browser]({link})**"
    return f"To check, open [the verifier]({url}), and give it the attached receipt."


def proof(
    proof: Proof, view: GameView[Any] | None = None, viewer: int = 0, url: str = ""
) -> Screen:
    seeds, title = proof.round.seeds, f"Round {proof.round.id}"
    sealed = [
        f"**Commitment**, from before the bet\n`{commitment(seeds.server)}`",
        f"**Server seed**, whose 32 bytes have that SHA-256. Give a hashing tool these as hex, "
        f"not as text.\n`{seeds.server.hex()}`",
    ]
    coming = _commitments(proof.upcoming) if proof.upcoming else []
    if proof.receipt is None:
        void = f"This round was void. {why_void(proof.round)} Every stake went back."
        return Screen(page(title, lines(void, *sealed, *coming)), private=True)
    client = f"`{seeds.client}`" if len(seeds.client) < 120 else "It is in the receipt."
    rest = [GAP, _where_to_check(proof.receipt, url), GAP, *sealed]
    rest += [f"**Client seed**, which came with the bets\n{client}", GAP, *coming]
    hands = (*_hand(view, proof, viewer), []) if view else ([],)
    embed = page(title, next(text for hand in hands if fits(text := lines(*hand, *rest))))
    embed.set_footer(
        text="This proves that the shuffle was fixed before the bet. "
        "It cannot prove that the bot's host never looked at it."
    )
    receipt = f"round-{proof.round.id}.json", json.dumps(proof.receipt, indent=2).encode() + b"\n"
    more = [] if url else [("verify.html", verifier_page())]
    return Screen(embed, private=True, file=receipt, more_files=more)
