"""Text files as editors, shells and spreadsheets really save them."""

import re

import charset_normalizer

# Latin-1 has a letter for every byte, so no file is left without a reading.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]

# Byte order marks, which are also found where two files were joined, and as Latin letters where
# the rest of the file is in another encoding.
_STRAY_MARK = re.compile("^(\N{ZERO WIDTH NO-BREAK SPACE}|ï»¿|ÿþ|þÿ)+", re.MULTILINE)


def decode(data: bytes) -> str:
    """UTF-8 with or without a mark, UTF-16, or Windows "ANSI". Every line ends in a line feed."""
    readings = charset_normalizer.from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        # Ids and tokens do not look like prose, so go by the bytes and judge no sample of the text.
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    )
    return _tidied(str(readings[0]))


def _tidied(text: str) -> str:
    # PowerShell's >> adds UTF-16 to a UTF-8 file, which leaves a zero byte after each letter.
    text = text.replace("\0", "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _STRAY_MARK.sub("", text)


def unfenced(text: str) -> str:
    """Without the backticks of a Discord code block. Every line stays where it was."""
    return re.sub(
        r"(?m)^[ \t]{0,8}```(?:\w{0,12}(?=[ \t]{0,8}$|[ \t]?[{\[]))?|```[ \t]{0,8}$", "", text
    )
