"""Who reads which language, and what they may type."""

import json
import re
from datetime import UTC, datetime
from unittest.mock import ANY

import pytest

from casino import amounts
from casino import refusals as no
from casino.calendar import DAY, HOUR, Calendar
from casino.importing.balance_rows import read_scale
from casino.language import Audience, audience
from casino.refusals import BadAmount, Flaw, TwoTimes
from casino.tournaments import times
from games.chips import CHIP, HALF_CHIP
from storage import admin_log
from tests.cogs.play.test_table_message import fullest_blackjack_table
from views import routes
from views.locales import LANGUAGES
from views.text import chips, money
from views.tournaments.terms import length

CODES = sorted(LANGUAGES.keys() - {"en"})
NOW = int(datetime(2026, 7, 1, 12, tzinfo=UTC).timestamp())  # a Wednesday


def said(code, english):
    words = LANGUAGES[code].catalogue.gettext(english)
    assert words != english
    return words.replace("**", "")


@pytest.fixture
def typing_in():
    yield lambda own, server=None: audience.set(Audience(LANGUAGES[own], LANGUAGES[server or own]))
    audience.set(Audience())


async def test_a_private_reply_is_in_the_members_language_and_a_hand_in_the_servers(club, ada, bob):
    await club.settings(language="de")
    club.locales |= {ada.id: "ru", bob.id: "ja"}
    assert "1\xa0000 фишек" in await ada.run("balance")
    assert "1.000 Chips" in await bob.run("balance")  # there is no Japanese
    assert "1,000 chips" in await club.admin.run("balance")

    club.stack("TS 9H 6D 9C")
    hand = await ada.run("blackjack", bet="50")
    assert said("de", "**You**") in hand
    assert said(
        "ru", "The chart is for your first cards. **Hint** counts them all."
    ) in await ada.press(await ada.run("odds", game="blackjack"), routes.ChartPage)
    assert said("ru", "Figures") in (await ada.press(hand, said("de", "Hint"))).labels
    await club.wait(600)
    assert said("de", "⏱️ Played out for you, as time was up.") in hand

    await club.settings(private_hands=True)
    assert said("ru", "Verify") in (await ada.run("blackjack")).labels


async def test_nothing_shared_takes_the_language_of_whoever_set_it_off(club, ada, bob, admin):
    club.locales |= dict.fromkeys((ada.id, admin.id), "ru")
    await bob.run("balance")
    await ada.run("table open", game="blackjack")
    await ada.press(club.table(), "Bet")
    await admin.run("host create", name="Cup", game="baccarat", format="live")
    await admin.run("casino lobby")
    await ada.run("leaderboard")
    await ada.run("baccarat", banker="5")
    await ada.run("tournament join")
    for command in ("host cancel", "casino season"):
        asked = await admin.run(command, **{"tournament": "Cup"} if "host" in command else {})
        await admin.press(asked, asked.labels[1])
    await club.wait(DAY + HOUR)
    await ada.run("give", member=bob, amount="5")
    public = [shown for shown in club.messages() if not shown.private]
    assert len(public) >= 7
    assert [shown for shown in public if re.search("[а-я]", repr(shown))] == []  # noqa: RUF001


async def test_a_change_of_language_reaches_an_open_table_and_outlasts_a_restart(club, ada):
    table = await club.open_table("blackjack")
    await club.set_up("calendar", language="fr")
    await club.restart()
    assert said("fr", "Bets are open") in table


async def test_a_new_server_starts_in_discords_language_and_a_known_one_keeps_its_own(club, ada):
    for locale, words in (
        ("pt-BR", said("pt-BR", "Welcome to the casino")),
        ("ja", "Welcome to the casino"),
    ):
        guild = club.env.create_guild(locale, preferred_locale=locale)
        channel = guild.create_text_channel("casino")
        await club.env.settle()
        assert words in club.messages(channel)[0]
    club.env.backend.get_guild(club.guild.id).preferred_locale = "de"
    await club.restart()
    assert "Rules" in (await ada.run("blackjack")).labels


async def test_a_german_thousand_is_a_thousand(club, ada, bob):
    answer = await bob.run("blackjack", bet="1.000")
    assert answer.refusal == no.BadAmount("1.000", Flaw.AMBIGUOUS, ANY)
    club.locales[ada.id] = "de"
    club.stack("TS 9H 6D")
    assert (await ada.run("blackjack", bet="1.000")).wagers == [1000]


@pytest.mark.parametrize("code", CODES)
async def test_the_fullest_table_fits_in_every_language(club, code):
    table = await fullest_blackjack_table(club, code)
    assert table.text.count(" 22") == 14
    assert table.text.count("2♦") + table.text.count("2♠") >= 14 * 11


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("own", ["itself", "en"])
def test_whatever_is_printed_can_be_typed_back(typing_in, code, own):
    for amount in (100, 250, 750, 100_000, 123_450, 1_200_000, 100_000_000, 12_345_678_950):
        typing_in(code)
        printed = chips(amount), money(amount, "chips").replace("**", "")
        typing_in(code if own == "itself" else own, code)
        assert [amounts.parse(text, HALF_CHIP) for text in printed] == [amount, amount]
    for seconds in (60, 120, 300, HOUR, 2 * HOUR + 1_260, DAY + 5 * HOUR, 3 * DAY, 14 * DAY):
        typing_in(code)
        assert times.length(length(seconds)) == seconds
    assert amounts.whole(chips(1_000 * CHIP), "", 1, 9_999) == 1_000


@pytest.mark.parametrize("code", CODES)
def test_every_example_in_a_refusal_can_be_typed(typing_in, code):
    typing_in(code)
    for english, read in (
        ("Try `50`, `1,000`, `1.5k`, `10%`, `half` or `all`.", amounts.parse),
        ("“{text}” is not a length of time. Try `90m`, `12h` or `3d`.", times.length),
        (
            "I cannot read “{text}” as a time. Try `in 2h`, `friday 8pm`, `July 4 20:00 "
            "New York` or a Discord timestamp.",
            lambda text: times.moment(text, NOW, Calendar("UTC")),
        ),
        (
            "“{text}” names a day, but no time. Add one, such as `8pm`.",
            lambda text: times.moment(f"friday {text}", NOW, Calendar("UTC")),
        ),
    ):
        theirs, ours = (re.findall("`(.+?)`", one) for one in (said(code, english), english))
        assert len(theirs) == len(ours)
        for text, same in zip(theirs, ours, strict=True):
            assert read(text) == read(same) or "New York" in same  # which may be another city


@pytest.mark.parametrize(
    ("code", "typed", "english"),
    [
        *(("de", "Hälfte", "half"), ("de", "alles", "all"), ("de", "2 Mio", "2m")),
        *(("es", "mitad", "half"), ("es", "todo", "all"), ("es", "5 mil", "5k")),
        *(("pt-BR", "metade", "half"), ("pt-BR", "tudo", "all"), ("pt-BR", "1,5 mil", "1500")),
        *(("fr", "moitie", "half"), ("fr", "tout", "all"), ("fr", "50 jetons", "50")),
        *(("ru", "половина", "half"), ("ru", "всё", "all"), ("ru", "2 тыс", "2k")),
    ],
)
def test_amounts_in_words(typing_in, code, typed, english):
    wanted = amounts.parse(english)
    typing_in(code)
    assert amounts.parse(typed) == amounts.parse(english) == wanted


def test_a_servers_word_comes_before_the_same_in_english(typing_in):
    typing_in("en", "es")
    assert amounts.parse("5 mil") == 5_000 * CHIP


@pytest.mark.parametrize(
    ("code", "typed"), [("es", "21 hs"), ("fr", "20 heures"), ("fr", "10h"), ("ru", "20 часов")]
)
def test_hours_that_may_be_a_time_or_a_wait_are_asked_about(typing_in, code, typed):
    typing_in(code)
    with pytest.raises(TwoTimes):
        times.moment(typed, NOW, Calendar("UTC"))


def test_an_imports_scale_is_a_number_like_any_other(typing_in):
    typing_in("de")
    read = map(read_scale, ("1.000", "1/1.000", "1/1.000.000", "0,01", "0.001", "10 %"))
    assert list(map(float, read)) == [1_000, 1e-3, 1e-6, 0.01, 1e-3, 0.1]


def test_what_is_wrong_with_an_amount_is_said_in_any_language(typing_in):
    typing_in("de")
    for text, flaw in (
        ("1,5", Flaw.NOT_WHOLE),
        ("1.500k", Flaw.AMBIGUOUS),
        ("-1.000", Flaw.NOT_POSITIVE),
    ):
        with pytest.raises(BadAmount) as refused:
            amounts.parse(text)
        assert refused.value.flaw == flaw


@pytest.mark.parametrize(
    ("code", "typed", "english"),
    [
        ("de", "Freitag 20 Uhr", "friday 8pm"),
        ("de", "am 4. Juli um 20:30 Uhr Europe/Berlin", "july 4 20:30 Europe/Berlin"),
        ("de", "morgen um 8 Uhr abends", "tomorrow 8pm"),
        ("de", "Freitag 12:30 am", "friday 12:30 am"),
        ("de", "10:00 am Freitag", "friday 10 am"),
        ("de", "4.8. 20 Uhr 30", "august 4 20:30"),
        ("pt-BR", "20h30min", "20:30"),
        ("pt-BR", "sexta 20:00h", "friday 8pm"),
        ("es", "viernes 20:00 hs", "friday 8pm"),
        ("es", "a las 20", "8pm"),
        ("de", "2h", "in 2h"),
        ("de", "in einer Stunde", "in 1h"),
        ("de", "in 1,5 Stunden", "in 90m"),
        ("es", "el sábado a las 21:00", "saturday 9pm"),
        ("es", "mañana a las 8 de la mañana", "tomorrow 8am"),
        ("es", "4 de julio de 2026 a las 20:00 America/Los_Angeles", "july 4 8pm Los Angeles"),
        ("pt-BR", "sexta-feira às 20h", "friday 8pm"),
        ("pt-BR", "amanhã às 20 horas", "tomorrow 8pm"),
        ("pt-BR", "daqui a 2 horas", "in 2h"),
        ("fr", "vendredi à 20h30", "friday 20:30"),
        ("fr", "lundi prochain à 20 h", "monday 8pm"),
        ("fr", "le 1er août à midi", "august 1 noon"),
        ("fr", "à 20h", "8pm"),
        ("fr", "20h", "8pm"),
        ("ru", "в пятницу в 20:00", "friday 8pm"),
        ("ru", "завтра в 8 вечера", "tomorrow 8pm"),
        ("ru", "через час", "in 1h"),
        ("ru", "4 июля в 20 часов", "july 4 8pm"),
    ],
)
def test_times_in_words(typing_in, code, typed, english):
    wanted = times.moment(english, NOW, Calendar("UTC"))
    typing_in(code)
    assert [times.moment(text, NOW, Calendar("UTC")) for text in (typed, english)] == [wanted] * 2


async def test_the_log_stores_codes_and_reads_the_phrases_of_release_one(club, admin):
    await admin.run("host create", name="Cup", game="blackjack", format="live")
    await admin.run("host edit", tournament="Cup", rounds=7)
    stored = [json.loads(facts) for (facts,) in club.sql("SELECT facts FROM admin_log ORDER BY id")]
    assert [(one["did"], one["options"]) for one in stored] == [
        ("created", []),
        ("edited", ["rounds"]),
    ]
    async with club.env.bot.casino.db.transaction(club.guild.id) as tx:
        for did in ("edited `buy_in`, `stack` of", "stopped the series of", "edited nothing of"):
            await admin_log.add(tx, None, admin_log.Deed.TOURNAMENT, did=did, name="Old")
    log = await admin.run("casino log")
    for words in (
        "edited “Buy-in”, “Each entrant's stack” of Old.",
        "stopped the series of Old.",
        "edited nothing of Old.",
    ):
        assert words in log
