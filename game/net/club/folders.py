"""Where a club's host keeps things, in the data folder."""

TABLES = "tables"
EVENT_GAMES = "events"
