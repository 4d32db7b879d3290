"""The presets, with ducking and all their other abilities, under random input."""

import random

from hypothesis import given
from hypothesis import strategies as st
from random_levels import check_room, random_inputs, random_room
from source_units import PRESETS

from platformer.kcc.controllers.files import load_controller


@given(st.sampled_from(PRESETS), st.booleans(), st.integers(0, 2**32).map(random.Random))
def test_never_in_a_solid_nor_through_a_wall(preset, auto_hop, rng):
    scene, control = random_room(rng), load_controller(preset, {"auto_hop": auto_hop})
    ticks, _ = check_room(scene, control, [random_inputs(rng.random(), 400)])
    assert ticks > 0
