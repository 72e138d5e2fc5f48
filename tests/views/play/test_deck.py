import io

from PIL import Image, ImageChops, ImageStat

from scripts.draw_cards import deck
from views.play.deck import emoji_images


def test_the_shipped_pictures_are_what_the_script_draws():
    drawn = deck()
    assert {image.name for image in emoji_images()} == set(drawn)
    for image in emoji_images():
        shipped = Image.open(io.BytesIO(image.png)).convert("RGBA")
        assert shipped.size == (128, 128)
        assert len(image.png) < 256 * 1024
        difference = ImageChops.difference(shipped, drawn[image.name].convert("RGBA"))
        assert max(ImageStat.Stat(difference).mean) < 1, f"{image.name}: run `make cards`"
