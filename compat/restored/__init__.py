"""What 0.1.0 had and today's code has not, written on today's code. `changes.py` leads here."""
