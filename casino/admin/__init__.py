"""What a server's admins do: its house rules, and moderation."""
