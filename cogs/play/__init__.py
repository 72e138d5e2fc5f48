"""The commands and buttons of play, in any game."""
