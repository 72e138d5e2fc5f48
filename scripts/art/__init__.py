"""Draws the pieces that views/pictures pastes together. Run it with `make art`."""
