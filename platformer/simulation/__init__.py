"""The tick order, input, events, snapshots and recordings."""
