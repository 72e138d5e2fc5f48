"""A scene as the bytes of a picture."""

import io

from PIL import Image

from views.pictures import baccarat, podium, twenty_one
from views.pictures.layout import Layout
from views.pictures.scene import BaccaratScene, PodiumScene, Scene

EXTENSION = "jpg"  # WebP is half the size, and takes several times as long
MOST_BYTES = 60_000
_QUALITIES = (72, 58, 42, 25)
_BUSY = 24  # pieces


def layout(scene: Scene) -> Layout:
    if isinstance(scene, PodiumScene):
        return podium.layout(scene)
    if isinstance(scene, BaccaratScene):
        return baccarat.layout(scene)
    return twenty_one.layout(scene)


def _pasted(pieces: Layout) -> Image.Image:
    backdrop, *others = pieces
    table = backdrop.image().copy()
    for piece in others:
        image, (x, y) = piece.image(), piece.box.centre
        table.paste(image, (x - image.width // 2, y - image.height // 2), image)
    return table


def picture(scene: Scene) -> bytes:
    """Equal scenes give equal bytes. Any thread may call it."""
    pieces = layout(scene)
    table = _pasted(pieces)
    # A busy table would not fit at the best quality, and each try costs a millisecond.
    for quality in _QUALITIES[1 if len(pieces) > _BUSY else 0 :]:
        file = io.BytesIO()
        table.save(file, "JPEG", quality=quality)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()
