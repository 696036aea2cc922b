"""The table: it is given one seat's view and events, and hands in moves."""
