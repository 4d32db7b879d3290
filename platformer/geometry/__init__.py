"""Box sweeps, rays and convex pieces: floats in, floats out."""
