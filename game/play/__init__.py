"""Turn flow, aiming and playback, as plain objects that need no window."""
