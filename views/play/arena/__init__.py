"""An arena: its public room, and each player's private seat."""
