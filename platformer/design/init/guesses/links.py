"""Things that work only with another: doors and keys, switches and what they open, and pairs of portals."""

from platformer.design.init.draft import Draft, Item
from platformer.design.init.evidence import labels as reading
from platformer.design.init.evidence.survey import layer_sense
from platformer.design.init.evidence.words import Sense, colour_in
from platformer.design.init.guesses.things import parts_of
from platformer.level.names import plain


def doors_switches_and_portals(draft: Draft) -> None:
    """One with nothing to work with is left as it is."""
    labelled = {
        item: label for item in draft.items if item.is_open and (label := reading.best(reading.item_labels(item)))
    }
    keys, switched = _keys(draft), set[Item]()
    for item, label in labelled.items():
        if plain(item.now.class_name) in ("switch", "portal") and {"target", "to"} & set(item.now.properties):
            continue
        if label.sense is Sense.SWITCH and (target := draft.linked(item)):
            draft.give_items([item], {"role": "none", "class": "switch", "target": target.now.id}, f"from {label}")
            switched.add(target)
    doors: dict[str, list[Item]] = {}
    for item, label in labelled.items():
        if item.now.role is None and item in switched:
            draft.give_items([item], {"role": "solid", "class": "solid"}, "a switch opens it")
        elif label.sense not in (Sense.DOOR, Sense.PORTAL) or (
            "to" in item.now.properties and plain(item.now.class_name) == "portal"
        ):
            continue
        elif (
            label.sense is Sense.DOOR
            and (key := _key_for(keys, label.text, item.now.name))
            and item.now.shapes[0].closed
        ):
            if plain(item.now.class_name) != "door" or item.now.properties.get("needs", "key") not in keys:
                doors.setdefault(key, []).append(item)
        elif (target := draft.linked(item)) and not item.now.role:
            value = {"role": "none", "class": "portal", "to": target.now.id}
            draft.give_items([item], value, f"from {label}, which names object {target.now.id}")
    for key, items in doors.items():
        draft.give_items(items, {"class": "door", "needs": key}, "a door, and there is a key for it")
    for sheet in draft.sheets:
        if (
            sheet.is_open
            and sheet.counts
            and layer_sense(sheet) is Sense.DOOR
            and (key := _key_for(keys, *sheet.names))
        ):
            draft.give_layer(sheet, {"class": "door", "needs": key}, "doors, and there is a key for them")


def _keys(draft: Draft) -> set[str]:
    parts = parts_of(draft)
    keys = {str(part.properties.get("item", "key")) for part in parts if plain(part.class_name) == "key"}
    return keys | {
        str(part.properties.get("item"))
        for part in parts
        if plain(part.class_name) == "pickup" and part.properties.get("class") is None
    }


def _key_for(keys: set[str], *names: str) -> str:
    wanted = f"{colour_in(*names)} key".strip()
    real = sorted(key for key in keys if key.endswith("key"))
    return wanted if wanted in keys else real[0] if len(real) == 1 else ""
