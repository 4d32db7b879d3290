from platformer.kcc.behaviours.source import read_wish

wish = read_wish(character)  # None on another behaviour, or on a ladder
if wish:
    print(wish.x, wish.depth, wish.speed, wish.projection)
