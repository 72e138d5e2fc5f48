"""What admins are asked and told."""
