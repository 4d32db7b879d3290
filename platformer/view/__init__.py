"""Everything drawn or heard. It reads the simulation and never writes it."""
