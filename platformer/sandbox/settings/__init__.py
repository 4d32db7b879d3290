"""The user's keys and preferences."""
