"""Runs over time: rewind, recordings, input scripts and traces."""
