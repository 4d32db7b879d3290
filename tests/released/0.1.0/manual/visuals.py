from platformer.view.character import CharacterView, Effects, load_skin
from platformer.view.sound import Sounds

view = CharacterView(simulation, simulation.player, load_skin("hero.json"), Effects.from_mapping({"shake": False}))
sounds = Sounds()

simulation.step(controls)  # on every tick
view.update()
sounds.play(simulation.player)

view.draw(screen, viewport, alpha)  # on every frame; alpha runs from 0 at the last tick to 1 at this one
