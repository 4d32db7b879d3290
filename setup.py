"""Ships maps/ and sprites/ inside the package."""

from setuptools import find_packages, setup

DATA = {"platformer.maps": "maps", "platformer.sprites": "sprites"}

setup(packages=[*find_packages(include=["platformer*"]), *DATA], package_dir=DATA)
