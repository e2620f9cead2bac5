"""Whether a subclass still plays its ancestor's rules, so that what is known of those holds."""

from abc import ABC
from collections.abc import Collection

from ..engine.errors import WarError
from ..engine.game import Game, options_of

_NO_RULES = {
    *("id", "other_names", "rules_version", "words", "advice", "cover", "typical_length"),
    # What Python itself puts in a class.
    *vars(type("Empty", (ABC,), {})),
    *("__dict__", "__weakref__", "__slotnames__", "__qualname__"),
    *("__firstlineno__", "__static_attributes__", "__classdictcell__"),
    *("__annotations__", "__annotate_func__", "__annotations_cache__"),
}


def only_sets_options(
    game: type[Game], ancestor: type[Game], besides: Collection[str] = ()
) -> bool:
    """True if all that the game adds is a description, and legal values for those options.

    Anything else may change play, be it a method, a constant or a mixin. The names
    `besides` may be overridden too.
    """
    if not issubclass(game, ancestor):
        return False
    added = {name for one in set(game.__mro__) - set(ancestor.__mro__) for name in vars(one)}
    options = {option.name: option for option in options_of(ancestor)}
    try:
        return all(
            name in options and options[name].read(getattr(game, name)) == getattr(game, name)
            for name in added - _NO_RULES - set(besides)
        )
    except WarError:
        return False
