"""Who has entered what, followed through erasures without the bot's own record of them."""

import json
from collections import Counter


class Entries:
    def __init__(self, club):
        self._club = club
        self._owners = {}  # user ids, by account

    def note_owners(self):
        """After every action, since an erasure takes the user id off its account."""
        self._owners.update(self._club.sql("SELECT id, user_id FROM accounts WHERE user_id > 0"))

    def none_is_more_than_its_event_allows(self):
        """Returns how many entries of erased accounts it has counted."""
        self.note_owners()
        rows = self._club.sql(
            "SELECT t.id, t.terms, e.account_id, e.entries, a.user_id FROM entrants e "
            "JOIN tournaments t ON t.id = e.tournament_id JOIN accounts a ON a.id = e.account_id"
        )
        accounts, entries = Counter(), Counter()
        for event, terms, account, times, _ in rows:
            who = event, self._owners[account]
            accounts[who] += 1
            entries[who] += times
            assert accounts[who] == 1, f"event and member {who}: entered under two accounts"
            allowed = 2 if json.loads(terms)["re_entry"] else 1
            assert entries[who] <= allowed, f"event and member {who}: {entries[who]} entries"
        return sum(user_id is None for *_, user_id in rows)
