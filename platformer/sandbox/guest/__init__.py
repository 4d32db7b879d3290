"""The workbench as a guest in a game's own loop."""
