import base64
import hashlib
import json
import logging
import re
import zlib
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from casino import refusals as no
from cli.main import main
from games import GAMES
from games.record import BadRecord, replay
from tests.readers import Note
from views import routes


def pledged(shown):
    return re.search(r"[0-9a-f]{32,64}", shown.text)[0]


async def receipt(player, **options):
    return json.loads((await player.run("fair round", **options)).file[1])


@pytest.mark.parametrize(
    ("game", "bets"),
    [
        ("blackjack", {"bet": "15", "hands": 3}),
        ("madness", {"bet": "15", "push22": "5"}),
        ("baccarat", {"banker": "15", "tie": "5"}),
    ],
)
async def test_a_receipt_keeps_the_commitment_and_replays(club, ada, capsys, game, bets):
    promised = pledged(await ada.run("fair seed", phrase="chance é/🍀"))
    table = await ada.run(game, **bets)
    bet_id = club._events[-1]["id"]
    await club.wait(600)

    proof = await ada.press(await ada.press(table, "Verify"), "Receipt")
    name, contents = proof.file
    record = json.loads(contents)
    assert proof.private
    assert hashlib.sha256(bytes.fromhex(record["server_seed"])).hexdigest() == promised
    assert record["commitment"] == promised
    assert record["your_seats"][0] == {"seat": 1, "phrase": "chance é/🍀", "interaction_id": bet_id}
    part = hashlib.sha256(f"chance é/🍀/{bet_id}".encode()).hexdigest()[:16]
    assert record["client_seed"].split("-") == [part] * bets.get("hands", 1)
    assert sum(map(float, record["net"])) == pytest.approx(float(ada.balance - 1000))

    Path(name).write_bytes(contents)
    assert main(["replay", "--json", "round-1.json"]) == 0
    dealt = json.loads(capsys.readouterr().out)["dealt"].split()
    assert set(dealt) <= table.cards


def tables_pledge(shown):
    return re.search(r"table's next round\s+`([0-9a-f]{64})", shown.text)[1]


async def test_a_result_shows_the_next_commitment_only_to_a_member_who_asks(ada):
    assert not re.search("[0-9a-f]{32}", (await ada.run("baccarat", player="5")).text)
    await ada.run("fair seed", show=True)
    first = await ada.run("baccarat", player="5")
    await ada.run("baccarat", player="5")
    assert len(pledged(first)) == 32
    assert (await receipt(ada))["commitment"].startswith(pledged(first))


async def test_no_seed_serves_twice_with_two_games_open_or_after_a_void(club, ada):
    promised = []
    for game, cards in (("blackjack", "TS 9H 6D"), ("madness", "TS"), ("madness", "TS 9H 6D")):
        promised.append(pledged(await ada.run("fair seed")))
        club.stack(cards)
        await ada.run(game, bet="5")
    assert len(club.take_errors()) == 1
    used = [seed for (seed,) in club.sql("SELECT server_seed FROM rounds ORDER BY id")]
    assert [hashlib.sha256(seed).hexdigest() for seed in used] == promised
    assert len(set(promised)) == 3
    assert Note.VOID in (await ada.run("fair round")).notes


async def test_an_unfinished_or_foreign_round_reveals_nothing(club, ada, caplog):
    assert (await ada.run("fair round")).refusal == no.NoFinishedRound(None)
    await club.elsewhere(ada).run("baccarat", tie="5")
    club.stack("TS 9H 6D")
    with club.calls() as calls, caplog.at_level(logging.INFO):
        await ada.run("blackjack", bet="5")
        for number in (1, 2, 3, -1):
            assert (await ada.run("fair round", id=number)).refusal == no.NoFinishedRound(number)
        assert (await ada.run("fair round")).refusal == no.NoFinishedRound(None)
    secrets = club.sql("SELECT server_seed FROM rounds UNION SELECT next_seed FROM accounts")
    told = json.dumps([call.json for call in calls]) + caplog.text
    assert not any(seed.hex() in told for (seed,) in secrets)


async def test_anyone_may_check_a_round_but_a_phrase_stays_its_owners(ada, bob):
    await ada.run("fair seed", phrase="swordfish")
    await ada.run("baccarat", tie="5")
    await ada.run("fair seed", phrase="since changed")
    assert (await receipt(bob, id=1))["your_seats"] == []
    assert (await receipt(ada))["your_seats"][0]["phrase"] == "swordfish"


async def test_a_phrase_is_bounded_and_inert_and_leaves_the_seed_alone(ada):
    promised = pledged(await ada.run("fair seed"))
    assert (await ada.run("fair seed", phrase="x" * 65)).refusal == no.BadPhrase(longest=64)
    answer = await ada.run("fair seed", phrase="```@everyone")
    assert "@everyone" not in answer
    assert "```" not in answer.raw
    assert pledged(answer) == promised


async def test_the_default_round_is_the_one_that_ended_last(club, ada):
    club.stack("TS 9H QD 9C")
    table = await ada.run("blackjack", bet="5")
    await ada.run("baccarat", tie="5")
    await club.wait(5)
    await ada.press(table, "Stand")
    assert (await receipt(ada))["game"] == "blackjack"


def carried_by(link):
    packed = parse_qs(urlsplit(link).fragment)["zlib"][0]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "==")))


@pytest.mark.parametrize(
    ("game", "bets"), [("blackjack", {"bet": "15", "hands": 3}), ("baccarat", {"tie": "5"})]
)
async def test_with_an_address_for_the_page_a_button_carries_the_receipt(club, ada, game, bets):
    club.env.bot.services.verifier_url = "https://example.org/verify"
    table = await ada.run(game, **bets)
    await club.wait(600)
    link = (await ada.press(table, "Verify")).button("Check it yourself")["url"]
    assert link.startswith("https://example.org/verify#")
    assert len(link) <= 512
    assert carried_by(link) == await receipt(ada)


async def test_a_link_too_long_for_a_button_is_in_the_text_or_gives_way_to_the_file(club, ada):
    await ada.run("baccarat", tie="5")
    club.env.bot.services.verifier_url = "https://example.org/" + "a" * 400
    how = await ada.press(await ada.run("fair round"), routes.CheckYourself)
    assert carried_by(re.search(r"\((https.*)\)", how.raw)[1]) == await receipt(ada)

    club.env.bot.services.verifier_url += "a" * 1_000
    how = await ada.press(await ada.run("fair round"), routes.CheckYourself)
    assert json.loads(how.file[1]) == await receipt(ada)


async def test_verify_leaves_the_hand_alone_and_its_own_screen_changes_in_place(club, ada):
    table = await ada.run("baccarat", tie="5")
    before, answer = table.raw, await ada.press(table, "Verify")
    first = answer.raw
    for route in (routes.Receipt, routes.RoundCards, routes.CheckYourself):
        assert (await ada.press(answer, route)).id == answer.id
        assert answer.raw != first
        await ada.press(answer, "Back")
        assert (answer.raw, answer.files) == (first, [])
    assert table.raw == before


async def test_the_phrase_and_the_seal_on_results_are_set_by_buttons(club, ada):
    screen = await ada.run("fair seed")
    await ada.fill(screen, routes.ChangePhrase, phrase="swordfish")
    await ada.press(screen, routes.ShowSeal(1))
    promised = pledged(await ada.run("baccarat", tie="5"))
    assert (await receipt(ada))["your_seats"][0]["phrase"] == "swordfish"

    refused = await ada.fill(screen, routes.ChangePhrase, phrase="x" * 65)
    assert refused.refusal == no.BadPhrase(longest=64)
    await ada.fill(screen, routes.ChangePhrase, phrase="")
    await ada.press(screen, routes.ShowSeal(0))
    assert not re.search("[0-9a-f]{32}", (await ada.run("baccarat", tie="5")).text)
    last = await receipt(ada)
    assert (last["your_seats"][0]["phrase"], last["commitment"][:32]) == ("", promised)


@pytest.mark.parametrize("claim", [{"dealt": "AS AS AS AS"}, {"lightning": {}}])
async def test_a_receipt_that_names_other_cards_does_not_replay(ada, claim):
    await ada.run("baccarat", tie="5")
    with pytest.raises(BadRecord, match="is not what the seeds give"):
        replay(await receipt(ada) | claim, GAMES)
