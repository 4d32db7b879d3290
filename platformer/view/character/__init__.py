"""A character with life in it: skins, animation and effects."""

from platformer.view.character.settings import Effects, Punch, Tween
from platformer.view.character.skin import Skin, load_skin
from platformer.view.character.view import CharacterView

__all__ = ["CharacterView", "Effects", "Punch", "Skin", "Tween", "load_skin"]
