"""The lone player's season, on the club's events: pure functions of what has been played."""
