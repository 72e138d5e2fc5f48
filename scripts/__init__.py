"""What generates the files that ship in `views/assets`."""
