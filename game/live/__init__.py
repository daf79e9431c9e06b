"""A game in progress, which belongs to no screen: its seats, its log, and the arena."""
