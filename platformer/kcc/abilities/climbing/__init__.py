"""Abilities that hold on to walls, ledges, ladders and ropes."""
