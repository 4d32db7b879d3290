"""The methods of `Simulation`, by subject. Each checks a game's arguments, and passes the work on."""
