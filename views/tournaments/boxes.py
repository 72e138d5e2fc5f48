"""What each term of an event or a league is called: in its box, its error and its summary."""

from casino.language import marktr, tr

LABELS = {
    "name": marktr("Name"),
    "start": marktr("Start"),
    "day": marktr("Day"),
    "hour": marktr("Hour"),
    "repeat": marktr("How often"),
    "length": marktr("Length of open play"),
    "final_start": marktr("Start of the final"),
    "game": marktr("Game"),
    "rounds": marktr("Rounds"),
    "stack": marktr("Each entrant's stack"),
    "min_bet": marktr("Smallest bet"),
    "max_bet": marktr("Largest bet"),
    "scoring": marktr("Scored by"),
    "sealed": marktr("Sealed standings"),
    "re_entry": marktr("One re-entry"),
    "cuts": marktr("Rounds after which the last leave"),
    "finalists": marktr("Finalists"),
    "final_rounds": marktr("Rounds in the final"),
    "betting": marktr("Bets at the live table"),
    "buy_in": marktr("Buy-in"),
    "house_prize": marktr("Added by the house"),
    "split": marktr("Prizes, in percent"),
    "champion_role": marktr("Role for the winner"),
    "league": marktr("League that it counts toward"),
    "max_entrants": marktr("Most who may enter"),
    "required_role": marktr("Role needed to enter"),
    "account_age": marktr("Age of Discord account needed, in days"),
    "member_age": marktr("Days as a member needed"),
    "ping_role": marktr("Role to ping"),
    "teams": marktr("Teams"),
    "team_results": marktr("Results that count for a team"),
    "best": marktr("Best results that count"),
    "events": marktr("Events until it ends"),
    "seats": marktr("Seats in its championship"),
    "reason": marktr("Reason"),
}


def label(term: str) -> str:
    return tr(LABELS[term])


def stated(term: str, value: str) -> str:
    return tr("{label}: {value}", label=label(term), value=f"**{value}**")
