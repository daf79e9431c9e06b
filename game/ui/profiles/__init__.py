"""The profiles on this machine, and the page of each."""
