"""The admins' desk."""
