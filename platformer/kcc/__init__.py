"""Kinematic character controllers: settings, state, and the one move-and-slide."""
