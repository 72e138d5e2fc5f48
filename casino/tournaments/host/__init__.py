"""What a host does: planning, editing and correcting an event, and taking its results."""
