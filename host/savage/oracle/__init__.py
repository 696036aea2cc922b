"""Python and C in lockstep."""
