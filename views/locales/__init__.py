"""The languages: one .po file each, which `make locales` compiles."""

import io
from gettext import GNUTranslations
from importlib import resources

from casino.language import ENGLISH, Language

_COMPILED = (
    Language(code, GNUTranslations(io.BytesIO(file.read_bytes())))
    for file in sorted(resources.files(__name__).iterdir(), key=str)
    if (code := file.name.removesuffix(".mo")) != file.name
)
# One that has only been started, and has no name yet, is not offered.
LANGUAGES = {
    one.code: one for one in (ENGLISH, *_COMPILED) if one is ENGLISH or one.name != ENGLISH.name
}


def language_for(locale: object) -> Language | None:
    """From Discord's name for it. `es` serves both `es-ES` and `es-419`."""
    return LANGUAGES.get(str(locale)) or LANGUAGES.get(str(locale).partition("-")[0])


def code_for(locale: object) -> str:
    return (language_for(locale) or ENGLISH).code


def names() -> dict[str, str]:
    """Each in its own language, by code."""
    return {code: language.name for code, language in LANGUAGES.items()}
