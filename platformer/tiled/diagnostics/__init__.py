"""What the loader tells a designer about a map."""
