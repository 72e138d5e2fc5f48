"""Seeds and receipts, in plain words."""

import json

from casino.play.fairness import Proof
from games.shuffle import commitment
from storage.accounts import Account
from views.screen import Screen, page
from views.text import inert, lines


def seed(account: Account) -> Screen:
    phrase = f"“{inert(account.phrase, 64)}”" if account.phrase else "None yet."
    text = lines(
        "The secret seed for your next round is already chosen. This is its fingerprint, "
        "the **commitment**:",
        f"```{commitment(account.next_seed)}```",
        "Your next bet, in any game, mixes that seed with your phrase and an id that Discord gives "
        "the bet. Afterwards **Verify** reveals the seed, and it must match this fingerprint.",
        "### Your phrase",
        phrase,
        "Set it to anything with `/fair seed phrase`. Only you are shown it.",
    )
    return Screen(page("Your next round", text), private=True)


def proof(proof: Proof) -> Screen:
    seeds, title = proof.round.seeds, f"Round {proof.round.id}"
    sealed = lines(
        "**1. Before the bet**, the dealer sealed a secret seed and showed this commitment. "
        "Compare it with the one that you saw.",
        f"```{commitment(seeds.server)}```",
        "**2. Here is that seed.** Its SHA-256 is the commitment, so it was not changed.",
        f"```{seeds.server.hex()}```",
    )
    if proof.receipt is None:
        void = "This round was void, and every stake went back, so there is no payout to check."
        return Screen(page(title, lines(sealed, void)), private=True)
    whose = "your" if proof.receipt["your_seats"] else "each player's"
    text = lines(
        sealed,
        f"**3. The bet added a second seed**, made from {whose} phrase and the id that Discord "
        "gave the bet. The dealer could not know it in advance.",
        f"```{seeds.client}```",
        "**4. The two seeds decide every card.** The attached receipt has all that is needed to "
        f"deal them again, on any computer: `croupier replay round-{proof.round.id}.json`.",
    )
    embed = page(title, text)
    embed.set_footer(
        text="This proves that the shuffle was fixed before the bet. "
        "It cannot prove that the bot's host never looked at it."
    )
    receipt = json.dumps(proof.receipt, indent=2).encode() + b"\n"
    return Screen(embed, private=True, file=(f"round-{proof.round.id}.json", receipt))
