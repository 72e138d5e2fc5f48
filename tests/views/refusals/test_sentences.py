"""What each refusal says. The tests of behaviour know a refusal only by its kind and figures."""

import pytest

from casino import refusals as no
from casino.refusals import AmountFor, Clash, Flaw, ImportFlaw, Trouble
from games.round import Limits
from views.refusals import explain

SENTENCES = [
    # Amounts and bets
    (no.BadAmount("lots", Flaw.UNREADABLE, "Push 22"), "Push 22: “lots” is not an amount"),
    (no.BadAmount("lots", Flaw.UNREADABLE, "`max_side_bet`"), "`max_side_bet`: “lots”"),
    (no.BadAmount("0", Flaw.NOT_POSITIVE, "Bet"), "Bet: “0” is not above zero"),
    (no.BadAmount("2.5", Flaw.NOT_WHOLE), "not a whole number"),
    (no.BadAmount("2.25", Flaw.NOT_HALVES), "half chips"),
    (no.BadAmount("1.000", Flaw.AMBIGUOUS), "thousands or decimals"),
    (no.BadAmount("9" * 4000, Flaw.TOO_LONG), "too long"),
    (no.OutsideLimits("Push 22", 101_00, Limits(5_00, 100_00)), "Push 22 must be from 5 to 100"),
    (no.OutsideLimits("Player", 8000_00, Limits(5_00, 5000_00)), "Player must be from 5 to 5,000"),
    (
        no.OutsideLimits(AmountFor.MOVE, 25_50, Limits(50, 25_00)),
        "Insurance must be from 0.50 to 25",
    ),
    (no.CannotAfford(11_00, 10_00), "That costs 11, and you have 10"),
    (no.CannotAfford(1200_00, 1000_00, fee=200_00), "1,200 with the 200 fee"),
    (no.CannotAfford(5_00, 0, bonus_at=0), "daily bonus is waiting"),
    (no.BetMissing("Bet"), "give an amount for Bet"),
    (no.BadHandCount(3), "1 to 3 hands"),
    (no.BadNumber("events", 2, 100), "`events` must be a whole number from 2 to 100"),
    (no.TooLong("name", 50), "`name` must have 1 to 50 characters"),
    # Anywhere
    (no.NotYours(), "another member's"),
    (no.BeingErased(), "being erased"),
    (no.Retired(), "retired"),
    (no.ShuttingDown(), "changing shifts"),
    (
        no.Lapsed(15),
        "already answered, or overtaken, or left for 15 minutes. Start again",
    ),
    (no.Banned(), "barred"),
    (no.OnBreak(99), "on a break until <t:99:f>"),
    (no.RoleNeeded(7), "<@&7> role"),
    (no.WrongChannel([7, 8]), "Games are played in <#7>, <#8>"),
    (no.TooNew(3, 99, of_account=True), "account must be 3 days old"),
    (no.TooNew(1, 99, of_account=False), "membership here must be 1 day old"),
    # Verify, and the coach
    (no.NoFinishedRound(None), "not finished a round"),
    (no.NoFinishedRound(3), "no finished round 3."),
    (no.RoundSealed(), "sealed tournament"),
    (no.BadPhrase(64), "up to 64 characters"),
    (no.HintsOff(), "Hints are off"),
    (no.NoDecision(), "no decision to make"),
    (no.NothingToReview(), "made no decision"),
    # Tables and arenas
    (no.TableInUse("Blackjack PRO"), "has a Blackjack PRO table already"),
    (no.NoTable(), "No table"),
    (no.NotYourTable(), "Only its opener"),
    (no.TableFull(7), "All 7 seats are taken"),
    (
        no.TableFull(1_000),
        "All 1,000 seats are taken for the next round. Try again after the deal.",
    ),
    (no.BetsClosed(), "have closed"),
    (no.NoBetDown(), "no bet to take back"),
    (no.BetStands(), "yours stands"),
    (no.NoSecretBet(), "used your one"),
    (no.NotYourTurn(seated=True), "not your turn"),
    (no.NotYourTurn(seated=False), "not in this round"),
    (no.StepOver(), "That step had ended"),
    (no.AlreadyChosen("split"), "You have chosen Split, and that stands"),
    (no.NotAsked(finished=True), "Your hand is complete"),
    (no.NotAsked(finished=False), "once every first hand"),
    (no.NotLegal("double", ["hit", "stand"]), "cannot double. You can still choose Hit or Stand"),
    # Entrants
    (no.NoSuchTournament(None), "Say which"),
    (no.NoSuchTournament("Cup"), "no tournament “Cup”"),
    (no.AlreadyEntered("Cup"), "already in Cup, and cannot enter again"),
    (no.EntriesClosed("Cup"), "Entries to Cup have closed"),
    (no.ByInvitation("Cup"), "top of its league"),
    (no.KnockedOut("Cup"), "You are out of Cup"),
    (no.NotEntered("Cup"), "not playing in Cup"),
    (no.NotEntered("Cup", withdrawn=True), "withdrawn from Cup"),
    (no.BuyInChanged(20_00), "now 20"),
    # Hosts
    (no.BadTerms(Clash.NAME), "that name"),
    (no.BadTerms(Clash.LENGTH), "ten minutes to two weeks"),
    (no.BadTerms(Clash.SPLIT), "falling shares that add up to 100"),
    (no.BadTerms(Clash.STACK), "cover the smallest bet and any fee"),
    (no.BadTerms(Clash.SEATS), "seats 2 to 7"),
    (no.BadTerms(Clash.ARENA_SEATS), "seats 1,000"),
    (no.BadTerms(Clash.CUTS), "before the last"),
    (no.BadTerms(Clash.WEEKLY), "needs a start"),
    (no.BadTerms(Clash.TWO_REPEATS), "one of the two"),
    (no.BadTerms(Clash.ENTRANTS), "buy-in stays"),
    (no.BadTerms(Clash.TOO_FEW), "needs two players"),
    (no.BadTerms(Clash.SKILL), "grades no decisions"),
    (no.BadTerms(Clash.NO_FINAL), "Finalists: Give a number"),
    (no.BadTerms(Clash.FINAL_START), "once the play before it"),
    (no.NotForFormat("cuts", "open"), "`cuts` does not apply to the open format"),
    (no.NotForFormat("scoring", "live"), "`scoring` does not apply to the live format"),
    (no.BadTime("soon", is_length=True), "not a length"),
    (no.BadTime("soonish", is_length=False), "cannot read “soonish”"),
    (no.BadTime("2020", is_length=False, means=99), "within the coming year"),
    (no.TimeMissing("friday"), "but no time"),
    (no.RangeOrOffset("8:00-10:00", "08:00", "UTC-10:00"), "two ways"),
    (no.UnknownZone("IST", ["Asia/Kolkata", "Europe/Dublin"]), "`Asia/Kolkata` or `Europe/Dublin`"),
    (no.AlreadyStarted("Cup"), "Cup has started"),
    (no.TooLateToCorrect("Cup"), "last seven days"),
    (no.PutOutAnEntrant(), "you cannot join"),
    (no.HostIsPlaying(), "ask another host"),
    (no.HostIsInTheLeague(), "ask another host"),
    (no.CannotPing(7), "must both be able to ping <@&7>"),
    (no.NoSuchLeague("Nope"), "no league called “Nope”"),
    (no.LeagueOver("Winter"), "Winter takes no more events"),
    # A member's chips and data
    (no.NoAccount("bob"), "bob has not played here yet"),
    (no.NotAPlayer(), "Bots have no chips"),
    (no.BonusNotDue(99), "had today's bonus. The next is due <t:99:R>"),
    (no.AboveCeiling(1100_00), "for those with up to 1,100"),
    (no.DropClosed(empty=True), "Every place is taken"),
    (no.DropClosed(empty=False), "drop is over"),
    (no.DropForRole(7), "only for <@&7>"),
    (no.GiftsOff(), "turned off"),
    (no.GiftToSelf(), "yourself"),
    (no.TooNewToGive(99), "first 24 hours"),
    (no.CannotReceive("ada"), "ada cannot receive"),
    (no.GiftCap(None, 100_00, 99), "You can give 100 more today"),
    (no.GiftCap("bob", 0, 99), "bob can receive 0 more today"),
    (no.NoSuchBoard(no.Lacks.PAST_SEASONS), "not kept for past seasons"),
    (no.NoSuchBoard(no.Lacks.PERIODS), "not kept for that period"),
    (no.NoSuchBoard(no.Lacks.GAMES), "not kept for each game"),
    (no.NoSuchBoard(no.Lacks.PAST_PERIODS), "a season or for a period, but not both"),
    (no.NoSuchSeason(3), "This is season 3"),
    (no.TurnedOff("puzzle"), "The puzzle is turned off"),
    (no.DoneForToday(99), "before you erased"),
    (no.NoSale(Trouble.PRICE_CHANGED), "price has changed"),
    (no.TicketNeedsLimit(400_00, 500_00), "costs 400 and pays a buy-in of 500 makes new chips"),
    (no.NoSale(Trouble.HAS_ROLE), "that role already"),
    (no.StillPlaying(), "chips in play"),
    # Admins
    (no.PermissionNeeded("manage_guild"), "Manage Server"),
    (no.PermissionNeeded("manage_events"), "Manage Events"),
    (no.PermissionNeeded("manage_roles"), "Manage Roles"),
    (no.BotLacks(["embed_links"], 7), "Embed Links in <#7>"),
    (no.BotLacks(["send_messages_in_threads"]), "Send Messages in Threads"),
    (no.RoleOutOfReach(7, of_bot=True), "below my highest"),
    (no.RoleHasPowers(7), "cannot be sold"),
    (no.LimitsCrossed(Limits(500_00, 250_00)), "500 to 250. Keep the smallest bet below"),
    (no.BanUnchanged("ada", banned=False), "ada is not banned"),
    (no.OwnRound(), "that you are playing in"),
    (no.NoOpenRound(1), "no unfinished round 1"),
    (no.CannotImport(ImportFlaw.TOO_LARGE, [10]), "over 10 MB"),
    (no.CannotImport(ImportFlaw.NO_COLUMNS), "No columns"),
    (no.CannotImport(ImportFlaw.BAD_SCALE), "scale must be"),
    (no.CannotImport(ImportFlaw.IMPORTED_SINCE), "imported since that preview"),
    (no.CannotImport(ImportFlaw.ERASED_SINCE), "erased after that preview"),
]


@pytest.mark.parametrize(
    ("refusal", "words"), SENTENCES, ids=[type(refusal).__name__ for refusal, _ in SENTENCES]
)
def test_a_refusal_says_what_is_wrong_with_its_figures(refusal, words):
    assert words in explain(refusal).replace("**", "")


def test_only_a_bet_is_offered_as_a_share():
    assert "half" in explain(no.BadAmount("lots", Flaw.UNREADABLE, "Bet"))
    assert "half" not in explain(no.BadAmount("lots", Flaw.UNREADABLE, "`max_side_bet`"))
