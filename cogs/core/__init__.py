"""What every cog stands on: dispatch, replies, live messages, permissions and emojis."""
