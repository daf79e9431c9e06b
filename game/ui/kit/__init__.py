"""The themed widgets that every screen is built from."""
