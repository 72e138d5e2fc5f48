import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import markdown
from tests.cogs.play.test_tables import bet
from views import markup
from views.text import inert

PARTS = [
    "<:AS_12ab:1>",
    " ",
    "\n",
    "**ada**",
    "`A`♠️",
    "<t:1:R>",
    "✅",
    "\n### Bets\n",
    "−5",
    "*a* ",
]


def test_the_helper_counts_as_discord_is_reported_to():
    assert markdown.nodes("**Dealer** · 9\n## <:9H_12ab:1> <:back_12ab:2>\n👉 <t:1:R>") == 11


@given(st.lists(st.sampled_from(PARTS) | st.text("*_`\\<🎲a").map(inert), max_size=12))
def test_the_bots_count_is_never_too_low(parts):
    text = " ".join(parts)
    assert markup.nodes(text) >= markdown.nodes(text)


def test_names_made_of_emoji_do_not_cut_a_board_short():
    rows = (f"🥇 {inert('🎲a' * 16)} · **{n}**" for n in range(10))
    embed = discord.Embed(description="\n".join(rows))
    markup.fit(embed, "")
    assert (markdown.nodes(embed.description) <= 180, embed.description[-1]) == (True, "9")


@pytest.mark.parametrize("uploaded", [True, False])
async def test_seven_split_seats_keep_their_cards_the_turn_and_the_bets(club, uploaded):
    if not uploaded:
        club.env.bot.services.deck.emojis.clear()
    players = [club.join(f"player{number}") for number in range(7)]
    table = await club.open_table("blackjack")
    club.stack("8S " * 7 + "9H " + "8D " * 7 + "2C " * 28 + "9D")
    for player in players:
        await bet(player, table, main="10")
    await club.wait(20)
    for player in players:
        assert "time is up" in table
        await bet(player, table, main="20")
        for move in ("Split", "Hit", "Stand", "Hit", "Stand"):
            await player.press(table, move)
    assert table.text.replace("`", "").count("[2C]" if uploaded else "2♣") == 28
    assert "Bets close" in table


def test_letters_of_other_scripts_are_not_taken_for_emoji():
    text = "\n".join(f"🥇 {'さくらサクラㅎㅎ。' * 3} · **{n}**" for n in range(10))
    embed = discord.Embed(description=text)
    markup.fit(embed, "")
    assert embed.description == text
