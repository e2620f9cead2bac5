"""House rules in a backup."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from ..inputs import needed_name
from ..limits import MAX_TITLE
from ..requests import Json
from ..storage.database import Statement
from ..storage.house_rules import SavedRules
from .section import Section


class RulesEntry(BaseModel):
    name: Annotated[str, AfterValidator(lambda name: needed_name(name, MAX_TITLE))]
    game: Annotated[str, Field(max_length=MAX_TITLE)]
    options: dict[str, int | str | bool | None]


class HouseRules(Section[RulesEntry]):
    name = "house_rules"
    tables = ("house_rules",)
    entry = RulesEntry
    entries_in_write = 1  # the next one must see this one's name

    def count(self) -> int:
        return len(self.site.store.house_rules.of(self.visitor))

    def entries(self) -> Iterator[Json]:
        for rules in self.site.store.house_rules.of(self.visitor):
            with suppress(ValueError):
                yield {"name": rules.name, "game": rules.game, "options": json.loads(rules.options)}

    async def adding(self, entry: RulesEntry) -> list[Statement]:
        """Other rules of the same name stay, and these become "Ours (2)"."""
        saved = self.site.store.house_rules
        given = SavedRules.new(entry.name, entry.game, entry.options)
        (rules,) = saved.under_free_names(self.visitor, [given])
        if any(own[1:] == rules[1:] for own in saved.of(self.visitor)):
            return []
        await self.make_room("house_rules")
        return [saved.put(self.visitor, rules)]
