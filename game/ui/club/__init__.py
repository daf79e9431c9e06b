"""The organiser's screens. They hold no rules: `game.club` decides, and `game.wording` says."""
