"""What a controller can do, measured by simulation."""

from platformer.design.metrics.measure import FIGURES, TILE, Figure, Metrics, measure

__all__ = ["FIGURES", "TILE", "Figure", "Metrics", "measure"]
