"""The built-in ways to turn input into velocity."""
