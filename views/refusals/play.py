"""The words for refusals of admission, at a table and about the voice."""

from casino import refusals as no
from casino.language import figure, tr, trn
from games.arena import MOST_PLAYERS
from views.text import (
    either,
    inert,
    mid_sentence,
    move_name,
    option_name,
    sentences,
    when,
)


def of_admission(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.Banned():
            return tr("An admin has barred you from play in this server. Ask them about it.")
        case no.RoleNeeded(role_id):
            return tr(
                "You need the {role} role to play here. Ask an admin for it.", role=f"<@&{role_id}>"
            )
        case no.SettingGone("channels"):
            return tr(
                "Every channel for play has been deleted. An admin can mend that under "
                "**Access** in `/casino setup`."
            )
        case no.SettingGone("play_role"):
            return tr(
                "The role that play was kept for has been deleted, so nobody can play. An "
                "admin can mend that under **Access** in `/casino setup`."
            )
        case no.SettingGone(_, event):
            return tr(
                "The role that {event} was kept for has been deleted, so nobody can join. A "
                "host can pick another, or let everyone in, by editing the event.",
                event=f"**{inert(event, 50)}**",
            )
        case no.TooNew(days, until, of_account):
            if of_account:
                return trn(
                    "Your Discord account must be {n} day old for that. It will be {time}.",
                    "Your Discord account must be {n} days old for that. It will be {time}.",
                    days,
                    time=when(until),
                )
            return trn(
                "Your membership here must be {n} day old for that. It will be {time}.",
                "Your membership here must be {n} days old for that. It will be {time}.",
                days,
                time=when(until),
            )
        case no.BadNumber(option, least, most):
            return tr(
                "{option} must be a whole number from {least} to {most}.",
                option=option_name(option),
                least=figure(least),
                most=figure(most),
            )
        case no.NotInvited():
            return tr("I have to be a member of the server for that.")
        case no.GameClosed(title):
            return tr(
                "{title} is closed in this server. **Home** has the games that are open.",
                title=title,
            )
        case no.WrongChannel(allowed):
            return tr(
                "Games are played in {channels}. See you there.",
                channels=", ".join(f"<#{id}>" for id in allowed),
            )
    return None


def at_a_table(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.TableInUse(title):
            return tr(
                "This channel has a {title} table already. Join it, or open yours in a thread.",
                title=title,
            )
        case no.NoTable():
            return tr("No table is taking bets here. You can open one.")
        case no.NotYourTable():
            return tr("Only its opener or a moderator can close this table.")
        case no.TableFull(seats):
            arena = tr(
                "An arena seats {most}: `/table open style:arena` starts one in a thread "
                "or another channel, or here after `/table close`.",
                most=figure(MOST_PLAYERS),
            )
            full = trn(
                "The {n} seat is taken for the next round.",
                "All {n} seats are taken for the next round.",
                seats,
            )
            if seats >= MOST_PLAYERS:
                return sentences(full, tr("Try again after the deal."))
            return sentences(full, tr("A player keeps theirs until they miss a round."), arena)
        case no.BetStands():
            return tr("Bets are made in turn here, so yours stands.")
        case no.NoSecretBet():
            return tr("You have used your one secret bet. **Change bet** takes an open one.")
        case no.NotInArena(title):
            return tr(
                "{title} cannot be dealt in an arena. Pick another game, or a table.", title=title
            )
        case no.StepOver():
            return tr(
                "That step had ended, so that press changed nothing. I will wait for your next."
            )
        case no.AlreadyChosen(move):
            return tr("You have chosen **{move}**, and that stands.", move=move_name(move))
        case no.NotAsked(finished):
            if finished:
                return tr("Your hand is complete. The dealer plays when the others have finished.")
            return tr("Your second hand is played once every first hand of the split is over.")
        case no.NotLegal(move, legal):
            moves = either([f"**{move_name(one)}**" for one in legal])
            return tr(
                "Your hand cannot {move}. You can still choose {moves}.",
                move=mid_sentence(move_name(move)),
                moves=moves,
            )
        case no.BetsClosed():
            return tr("Bets on that round have closed, so nothing was changed. See the table.")
        case no.HintsOff():
            return tr("Hints are off here. **Review** still works once the round is over.")
        case no.NoDecision():
            return tr("You have no decision to make in that round just now.")
        case no.NothingToReview():
            return tr("You made no decision in that round.")
        case no.NoBetDown():
            return tr("You have no bet to take back.")
        case no.NotYourTurn(seated):
            if seated:
                return tr("It is not your turn. The 👉 shows whose it is.")
            return tr("You are not in this round. Bet on the next one.")
    return None


def of_voice(refusal: no.Refusal) -> str | None:
    match refusal:
        case no.NoVoiceExtra():
            return tr(
                "My voice is not installed. Ask whoever hosts me to run `pip install "
                '".[voice]"` in my checkout, and to restart me.'
            )
        case no.NotInVoice():
            return tr("Join a voice channel first, and then call me again.")
        case no.CannotSpeakThere():
            return tr(
                "I would be muted in a stage or AFK channel. Try from an ordinary voice channel."
            )
        case no.VoiceFull(channel_id):
            return tr(
                "{channel} is full. Make room for me, or try from another channel.",
                channel=f"<#{channel_id}>",
            )
        case no.DealerBusy(channel_id):
            return tr(
                "I am busy in {channel}, and can be in one voice channel at a time. Join "
                "us there, or ask someone there to run `/voice leave`.",
                channel=f"<#{channel_id}>",
            )
        case no.DealerNotInVoice():
            return tr("I am not in a voice channel. `/voice join` brings me into yours.")
        case no.NotListening(channel_id):
            return tr(
                "Only someone in {channel}, the member I am calling for, or someone with "
                "Move Members can send me away.",
                channel=f"<#{channel_id}>",
            )
        case no.VoiceFailed(channel_id):
            return tr(
                "I could not connect to {channel}. Play goes on without my voice. Try "
                "`/voice join` again, and tell the bot's host if it keeps failing.",
                channel=f"<#{channel_id}>",
            )
    return None
