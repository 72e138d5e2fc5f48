"""The dealer in a voice channel."""
