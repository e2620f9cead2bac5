from ..files.cards import check_in_deck, read_cards  # noqa: F401
