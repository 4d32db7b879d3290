"""The run that is being played: its time, its ghosts, and the maps and controllers to swap to."""
