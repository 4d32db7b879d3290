"""The state, declared once: snapshots, hashes and saved games all come from it."""
