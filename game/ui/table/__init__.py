"""The table at which shots are played: its screen, its panels, and each way of shooting."""
