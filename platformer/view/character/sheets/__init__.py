"""Reads clips from art files: Aseprite exports, folders of frames, strips and grids."""
