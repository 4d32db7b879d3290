"""Finds what is wrong with a level without playing it."""

from platformer.design.check.inspection import check
from platformer.design.check.problem import Problem, Report

__all__ = ["Problem", "Report", "check"]
