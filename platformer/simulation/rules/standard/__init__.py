"""The standard rules, but for enemies. Every rule in this folder is among them."""
