"""Questions about an array of tile numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def gids_in(cells: NDArray[Any] | None) -> list[int]:
    """The distinct gids of a layer's cells, if it has any, in order and without 0."""
    # Unless it is asked for counts, `unique` imports numpy.ma, which takes longer than most maps take to read.
    return [] if cells is None else np.unique(cells[cells != 0], return_counts=True)[0].tolist()
