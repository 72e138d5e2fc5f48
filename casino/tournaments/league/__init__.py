"""A league from its start to its champion."""
