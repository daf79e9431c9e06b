"""Puts results and notices into words. Nothing else reads those words."""
