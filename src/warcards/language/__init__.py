"""Everything that people read, in English, Serbian, Croatian and Czech.

This module holds only the language mechanism, so that importing it is quick. The words for games,
cards, options and events are in the modules beside it.
"""

from warcards.language.languages import (
    ENGLISH,
    LANGUAGES,
    Language,
    accepted_language,
    language,
    later,
)

__all__ = ["ENGLISH", "LANGUAGES", "Language", "accepted_language", "language", "later"]
