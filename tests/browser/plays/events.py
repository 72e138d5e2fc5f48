"""Lists of events and leagues, and a host's tools."""
