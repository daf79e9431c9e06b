"""The table as it is seen and heard. `stage.Stage` is the way in."""
