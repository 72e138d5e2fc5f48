import math
import random
import struct

import av
import pytest

from games import GAMES
from games.chips import CHIP
from games.shuffle import Seeds
from views import clips, dealer
from views.clips import Speech

FRAME = 960  # samples: 20 ms at 48 kHz


def test_every_line_has_its_own_clip_and_every_clip_its_line():
    files = list(clips.FOLDER.iterdir())
    wanted = sorted(clips.clip(line).name for line in dealer.script())
    assert sorted(file.name for file in files) == wanted, "run `make clips`"
    assert sum(file.stat().st_size for file in files) < 3_000_000


def decoded(source):
    """Packet by packet, as a listener's app gets them."""
    decoder = av.CodecContext.create("libopus", "r")
    decoder.layout = "stereo"
    for packet in iter(source.read, b""):
        (frame,) = decoder.decode(av.Packet(packet))
        assert (frame.samples, frame.sample_rate, frame.format.name) == (FRAME, 48_000, "s16")
        yield struct.unpack_from(f"={2 * FRAME}h", frame.planes[0])[::8]


def decibels(power):
    return 10 * math.log10(power / 32768**2)


def test_every_clip_is_20_ms_frames_at_48_khz_and_trimmed_and_evenly_loud():
    levels = []
    for line in dealer.script():
        frames = list(decoded(Speech(line)))[: len(clips.packets(line))]
        powers = [sum(sample * sample for sample in frame) / len(frame) for frame in frames]
        audible = [at for at, power in enumerate(powers) if power > max(powers) / 10**5]
        assert audible[0] <= 6 and len(frames) - audible[-1] <= 8, line
        assert max(map(max, frames)) < 32_700, line
        speech = [power for power in powers if power > max(powers) / 100]
        levels.append(decibels(sum(speech) / len(speech)))
    assert max(levels) - min(levels) < 5


@pytest.mark.parametrize("game", list(GAMES), ids=lambda game: game.name)
async def test_whatever_the_cards_and_moves_the_call_is_in_the_script(club, game):
    dice, view, said = random.Random(9), club.env.bot.services.views[game.name], set()
    for _ in range(8_000):
        spots = [spot for spot in game.spots if spot.required or dice.random() < 0.3]
        bets = {spot.name: 10 * CHIP for spot in spots or game.spots[:1]}
        play = game([bets] * dice.choice((1, 1, 2, 4)), Seeds(dice.randbytes(32), ""))
        said.update(line for frame in view.reveal(play) for line in frame.call)
        said.update(view.call(play))
        while not play.finished:
            seat = dice.choice(play.to_act)
            play.play(seat, dice.choice(list(play.legal_moves(seat))))
            said.update(view.call(play))
    assert said <= set(dealer.script())
    assert len(said) > 130


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (0, "nothing"),
        (19, "nineteen"),
        (40, "forty"),
        (200, "two hundred"),
        (125, "one hundred and twenty-five"),
    ],
)
def test_numbers_are_said_in_words(number, words):
    assert dealer.number(number) == words
