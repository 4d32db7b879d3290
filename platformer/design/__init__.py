"""Level tools that return data: check, metrics and reach."""
