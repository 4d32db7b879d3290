"""Each guess weighs some evidence, and adds lines to a draft."""
