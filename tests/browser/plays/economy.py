"""A member's chips, goals, boards, shop and data."""
