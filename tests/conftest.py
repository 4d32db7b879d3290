import os

import pytest
from hypothesis import HealthCheck, settings

from platformer.geometry import sweep

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
settings.register_profile("quick", SEEDED, max_examples=40)
settings.register_profile("long", SEEDED, max_examples=2000)
settings.load_profile("quick")


def pytest_configure(config):
    config.addinivalue_line("markers", "interpreted: patches or inspects a module in a way that compiling prevents")


def pytest_runtest_setup(item):
    if item.get_closest_marker("interpreted") and not sweep.__file__.endswith(".py"):
        pytest.skip("needs the interpreted build")


@pytest.fixture(params=["simple", "advanced", "source", "momentum"])
def behaviour(request):
    return request.param
