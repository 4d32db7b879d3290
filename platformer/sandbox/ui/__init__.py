"""All that the window draws over the game, and the mouse."""
