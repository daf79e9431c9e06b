"""Makes the stand-alone builds, on any machine. Nothing here ships in them."""
