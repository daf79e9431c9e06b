"""The keyboard, the pointer and gamepads, read as timed events."""
