"""Prints a hash of a long run of every preset on every bundled map. The compiled and interpreted builds must agree."""

import hashlib
import random

from platformer.assets import bundled_maps
from platformer.kcc.controllers.files import load_controller, presets
from platformer.kcc.input import NOCLIP, RIGHT, Input
from platformer.simulation.simulation import Simulation
from platformer.tiled import load_level

TICKS, BOTS = 3000, 12

for map_name in bundled_maps():
    level = load_level(map_name)
    for preset in presets():
        simulation, rng, digest = Simulation(level, load_controller(preset)), random.Random(0), hashlib.sha256()
        simulation.add_bots(BOTS)
        for tick in range(TICKS):
            if tick % 15 == 0:
                controls = Input(rng.randrange(NOCLIP) & rng.randrange(NOCLIP) | rng.choice([0, RIGHT, RIGHT]))
                digest.update(simulation.state_hash().encode())
            simulation.step(controls)
        print(map_name, preset, digest.hexdigest()[:16])
