"""A member's chips and standing: bonuses, gifts, boards, seasons and privacy."""
