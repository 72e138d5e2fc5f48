"""Each game's felt, and the solo and shared tables around it."""
