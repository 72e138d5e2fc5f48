"""Text files as editors, shells and spreadsheets really save them."""

import codecs
import re


def decode(data: bytes) -> str:
    """UTF-8 with or without a mark, UTF-16, or Windows "ANSI". Every line ends in a line feed."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        # PowerShell's >> adds UTF-16 to a UTF-8 file, which leaves a zero byte after each letter.
        data = data.replace(b"\0", b"")
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    mark = "\N{ZERO WIDTH NO-BREAK SPACE}"  # also found in mid-file, where two files were joined
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.removeprefix(mark).replace(f"\n{mark}", "\n")


def unfenced(text: str) -> str:
    """Without the backticks of a Discord code block. Every line stays where it was."""
    return re.sub(
        r"(?m)^[ \t]{0,8}```(?:\w{0,12}(?=[ \t]{0,8}$|[ \t]?[{\[]))?|```[ \t]{0,8}$", "", text
    )
