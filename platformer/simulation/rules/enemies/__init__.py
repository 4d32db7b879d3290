"""The enemies of the standard rules. Every rule in this folder is among them."""
