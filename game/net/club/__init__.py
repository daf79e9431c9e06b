"""A club night on a host: scorecards, the hall screen, the organiser's pages, and an event's tables."""
