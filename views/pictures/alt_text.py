"""What a screen reader says for a picture. The embed has every fact, so this repeats none."""

from casino.language import tr
from views.pictures.scene import PodiumScene, Scene


def alt_text(scene: Scene) -> str:
    if isinstance(scene, PodiumScene):
        return tr("The podium, as told in this message.")
    return tr("The table, with the cards and bets told in this message.")
