"""Keys and gamepads to the simulation's input."""
