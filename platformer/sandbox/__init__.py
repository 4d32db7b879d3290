"""The window: loop, bindings, panels and hot reload."""
