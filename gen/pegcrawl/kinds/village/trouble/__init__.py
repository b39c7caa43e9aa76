"""A trouble, and the people whom it is laid on."""
