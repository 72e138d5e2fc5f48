"""Counts the nodes of a message as Discord's apps would, apart from the bot's own count."""

import re
import unicodedata

_ATOM = re.compile(r"```.*?```|`[^`]+`|<(a?:\w+:|t:|@[&!]?|#|/[\w -]+:)\d+(:\w)?>", re.DOTALL)
_SPAN = re.compile(r"\*\*((?:\\.|[^\\])+?)\*\*|\*((?:\\.|[^\\*])+?)\*")
_BLOCK = re.compile(r"(?:#{1,3}|-#|>|-) (.*)")


def nodes(text):
    count, at, in_text = 0, 0, False
    while at < len(text):
        starts_line = at == 0 or text[at - 1] == "\n"
        found = _ATOM.match(text, at) or _SPAN.match(text, at)
        found = found or (starts_line and _BLOCK.match(text, at))
        if found:
            inner = "" if found.re is _ATOM else found[found.lastindex]
            count, at, in_text = count + 1 + nodes(inner), found.end(), False
        elif unicodedata.category(text[at]) == "So" and text[at] != "●":
            count, at, in_text = count + 1, at + 1 + text.startswith("\ufe0f", at + 1), False
        else:
            count, at, in_text = count + (not in_text), at + 1 + (text[at] == "\\"), True
    return count


def in_message(message):
    parts = [message.get("content") or ""]
    for embed in message.get("embeds") or ():
        parts += [embed.get("description", ""), *(one["value"] for one in embed.get("fields", ()))]
    return sum(map(nodes, parts))
