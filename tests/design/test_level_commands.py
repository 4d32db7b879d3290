"""`check`, `metrics` and `reach` from the command line."""

import json
import signal

import pytest
from PIL import Image

from platformer.cli import main
from platformer.design.reach import exploration
from platformer.view.arcs import ARC_COLOURS
from platformer.view.pictures.reach import REACHED, ROUTE, UNREACHED

MAP = """<map orientation="orthogonal" width="30" height="16" tilewidth="16" tileheight="16">{}
<objectgroup name="things">
<object id="1" type="spawn" x="40" y="200"><point/></object>
<object id="2" type="solid" x="0" y="200" width="100" height="32"/>
<object id="3" type="solid" x="280" y="200" width="200" height="32"/>
<object id="4" type="goal" x="400" y="168" width="16" height="32"/>
<object id="5" type="checkpoint" name="far side" x="300" y="168" width="16" height="32"/>
{}</objectgroup></map>"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gap.tmx").write_text(MAP.format("", ""))

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main(list(arguments))
        return ending.value.code, *capsys.readouterr()

    return run


def colours(path):
    with Image.open(path) as picture:
        return {colour for _, colour in picture.convert("RGB").getcolors(1 << 24)}


def test_check_goes_through_all_maps_and_exits_with_the_worst(run, tmp_path):
    (tmp_path / "bad.tmx").write_text(
        MAP.format("", '<object id="9" type="solid" x="0" y="99" width="99" height="101"/>')
    )
    assert run("check", "gap.tmx")[0] == 0
    status, out, _ = run("check", "bad.tmx", "gap.tmx")
    assert status == 1 and "bad.tmx: (40, 200), object 1: error: the spawn is inside a solid" in out
    status, out, err = run("check", "nowhere.tmx", "bad.tmx", "--json")
    assert status == 2 and "nowhere.tmx" in err
    report = json.loads(out)
    assert report["counts"]["solid"] == 3 and report["counts"]["mover"] == 0
    assert [(p["severity"], p["x"], p["y"], p["object"]) for p in report["problems"]] == [("error", 40, 200, 1)]


def test_a_missing_image_and_next_map_are_warnings_that_strict_fails(run, tmp_path):
    art = '<imagelayer name="sky" offsetx="5" offsety="7"><image source="sky.png"/></imagelayer>'
    onward = '<properties><property name="next" value="two.tmx"/></properties>'
    goal = f'<object id="9" type="goal" x="440" y="190">{onward}<point/></object>'
    (tmp_path / "gap.tmx").write_text(MAP.format(art, goal))
    status, out, _ = run("check", "gap.tmx", "--json")
    assert status == 0
    assert [(p["kind"], p["x"], p["y"]) for p in json.loads(out)["problems"]] == [
        ("missing_image", 5, 7),
        ("missing_map", 440, 190),
    ]
    assert run("check", "gap.tmx", "--strict")[0] == 1


@pytest.mark.parametrize("flags", [("--controller", "explorer", "--without", "dash"), ("--from", "far side")])
def test_reach_records_a_route_that_replays(run, flags):
    status, out, _ = run("reach", "gap.tmx", "--json", "--record", "route.json", *flags)
    assert status == 0 and json.loads(out)["goal"] == "reached"
    status, out, _ = run("replay", "route.json", "--headless")
    assert status == 0 and "goal" in json.loads(out.splitlines()[-1])["events"]


def test_reach_draws_what_it_missed(run):
    status, out, _ = run("reach", "gap.tmx", "--ticks", "3000", "--json", "--image", "reach.png")
    answer = json.loads(out)
    assert (status, answer["goal"], answer["input"]) == (1, "not_found", None)
    assert answer["ground_reached"] == pytest.approx(1 / 3)
    assert {REACHED, UNREACHED} <= colours("reach.png") and ROUTE not in colours("reach.png")


def test_ctrl_c_gives_what_it_has(run, monkeypatch):
    monkeypatch.setattr(
        exploration, "Progress", lambda *_, real=exploration.Progress: (signal.raise_signal(signal.SIGINT), real(*_))[1]
    )
    before = signal.getsignal(signal.SIGINT)
    status, out, _ = run("reach", "gap.tmx")
    assert status == 1 and "not found" in out and "interrupted" in out
    assert signal.getsignal(signal.SIGINT) is before


@pytest.mark.parametrize(
    "flags", [("--time", "nan"), ("--image", "no/such.png"), ("--image", "a.txt"), ("--to", "nowhere")]
)
def test_reach_refuses_bad_flags_before_it_searches(run, flags):
    status, out, err = run("reach", "gap.tmx", *flags)
    assert (status, out) == (2, "") and flags[1] in err


def test_metrics_side_by_side(run):
    status, out, _ = run("metrics", "simple", "--controller", "halflife", "--image", "arcs.png")
    assert status == 0 and out.split()[:2] == ["simple", "halflife"] and "66.7 px   4.2 t" in out
    assert set(ARC_COLOURS.values()) <= colours("arcs.png")
    assert json.loads(run("metrics", "simple", "--set", "max_speed=90", "--json")[1])[0]["top_speed"] == 90
