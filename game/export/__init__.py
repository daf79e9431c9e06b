"""Pictures and video, made with no window."""
