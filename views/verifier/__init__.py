"""The verifier page, and the ways to hand it a receipt.

Its sources are in this folder. `make verifier` joins them into `assets/pages/verify.html`.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from typing import Any

from casino.language import current

NOTHING_GIVEN = b'<script id="given" type="application/json">{}</script>'


@cache
def page() -> bytes:
    return (resources.files("views") / "assets" / "pages" / "verify.html").read_bytes()


def page_holding(receipt: Mapping[str, Any]) -> bytes:
    """A copy that opens on this receipt, in the reader's language."""
    given = json.dumps({"language": current().code, "receipt": receipt})
    inert = given.replace("<", r"\u003c")  # or a phrase could end the element
    return page().replace(NOTHING_GIVEN, NOTHING_GIVEN.replace(b"{}", inert.encode()))


def link(address: str, receipt: Mapping[str, Any]) -> str:
    """The receipt rides in the fragment, which a browser sends nowhere."""
    compact = json.dumps(receipt, separators=(",", ":"), ensure_ascii=False).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(compact, 9)).decode().rstrip("=")
    return f"{address}#lang={current().code}&zlib={packed}"
