from ..files.card_names import *  # noqa: F403
