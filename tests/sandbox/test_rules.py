"""Rules in the sandbox: the panel's page, hot reload and a game's own buttons."""

from sandbox_driver import FLOOR, room, thing

from platformer import load_level, load_rules
from platformer.replay.session import Session
from platformer.sandbox.ui.hud import state_words

RULES = """
from platformer import Rule, Setting, StandardRules

class Wage(Rule):
    name = "wage"
    settings = (Setting("coins", 1, "", "For each press."),)

    def after(self, game, character):
        if character.presses(game.button("work")):
            game.give(character, "{item}", self.values.number("coins"))

class Job(StandardRules):
    things = (Wage,)
    buttons = {{"work": "p"}}
"""


def open_rules_page(game):
    game.press("t")
    game.click(game.app.window.panel.buttons["Rules"].rect.center)


def test_the_page_turns_the_standard_rules_on_and_tunes_them_through_a_rewind(start):
    game = start(thing(3, "pickup", 200, FLOOR - 16))
    assert "--rules standard" in game.notices
    open_rules_page(game)
    game.click(game.row("Standard rules").button.rect.center)
    game.frames(30)
    game.type_in("amount", "7")
    game.hold("backspace", 20)
    game.hold("right", 60)
    assert game.player.items == {"coin": 7} and not game.problems


def test_own_rules_get_their_key_and_are_reloaded_with_their_tuning(start, tmp_path):
    (code := tmp_path / "job.py").write_text(RULES.format(item="coin"))
    rules = load_rules(f"{code}:Job")
    game = start(session=Session(load_level(tmp_path / "room.tmx"), rules=rules), rules=rules)
    open_rules_page(game)
    game.type_in("coins", "3")
    game.press("p", "p")
    assert game.player.items == {"coin": 6}
    code.write_text("class Job(")
    game.until(lambda: "job.py" in game.problems, "the error")
    code.write_text(RULES.format(item="gem"))
    game.until(lambda: not game.problems, "the reload")
    game.press("p")
    assert game.player.items == {"gem": 3}


def test_the_status_says_swimming_in_water(start):
    rules = '<properties><property name="rules" value="standard"/></properties><objectgroup'
    game = start(text=room(thing(3, "water", 0, 100, 400, FLOOR - 100)).replace("<objectgroup", rules))
    game.frames(5)
    assert state_words(game.player) == "grounded"
    game.hold("space", 10)
    assert state_words(game.player) == "swimming"
