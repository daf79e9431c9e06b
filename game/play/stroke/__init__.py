"""The flick control: from timed pointer samples to a shot."""
