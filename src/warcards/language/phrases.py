"""Sentences that the rules of several games share."""

from warcards.engine.cards import RANKS, rank_code, strengths
from warcards.language.languages import Language
from warcards.language.words import Options


def deck_ranks(options: Options) -> list[str]:
    return ranks_by_strength({**options, "ranking": "ace-high"})


def ranks_by_strength(options: Options) -> list[str]:
    """The deck's ranks, weakest first."""
    top = options.get("numbered")
    without = (options.get("without") or "").split()
    usual = tuple(r for r in RANKS[-options.get("ranks", 13) :] if rank_code(r) not in without)
    ranks = range(1, top + 1) if top else usual
    ordered = sorted(ranks, key=strengths(options["ranking"], ranks).__getitem__)
    return [rank_code(rank, numbered=bool(top) or rank == 10) for rank in ordered]


def sample_ranks(options: Options) -> dict[str, str]:
    """Four ranks for an example that must be true under any ranking. None is an 8."""
    ranks = sorted(["3", "5", "10", "K"], key=ranks_by_strength(options).index)
    return dict(zip(("weakest", "weak", "strong", "strongest"), ranks, strict=True))


def ranking(lang: Language, options: Options) -> str:
    order = " ".join(ranks_by_strength(options))
    return lang.t("From weakest to strongest, the cards go: {order}.", order=order)


def one_deck(lang: Language) -> str:
    return lang.t("Use an ordinary deck of 52 cards.")


def decks(lang: Language, count: int) -> str:
    if count == 1:
        return one_deck(lang)
    return lang.tn("Shuffle {n} deck together.", "Shuffle {n} decks together.", count)


def red_and_black(lang: Language) -> str:
    return lang.t("The first player takes the 26 red cards, and the second the 26 black ones.")


def deal(lang: Language) -> str:
    return lang.t(
        "Shuffle, and deal everyone an equal pile, face down. Nobody looks at their pile."
    )


def deal_all(lang: Language) -> str:
    return lang.t(
        "Shuffle, and deal out every card into face-down piles, even if some get one more."
    )


def turn_up(lang: Language) -> str:
    return lang.t("Everyone turns up the top card of their pile.")


def takes_under(lang: Language) -> str:
    return lang.t(
        "The strongest card wins. Its owner takes all the cards played and puts them under their "
        "pile."
    )


def won_pile(lang: Language) -> str:
    return lang.t(
        "Keep the cards that you win beside you. When your pile runs out, turn them over, "
        "unshuffled, as your new pile."
    )


def war(lang: Language, hostages: int) -> str:
    if hostages == 0:
        return lang.t(
            "A tie for strongest starts a war. Turn up new cards at once; the strongest of these "
            "takes everything. Another tie means another war."
        )
    return lang.tn(
        "A tie for strongest starts a war. Lay {n} card face down and turn up the next; the "
        "strongest new card takes everything. Another tie means another war.",
        "A tie for strongest starts a war. Lay {n} cards face down and turn up the next; the "
        "strongest new card takes everything. Another tie means another war.",
        hostages,
    )


def plain_round(lang: Language) -> list[str]:
    return [turn_up(lang), takes_under(lang), war(lang, 3)]


def short_loses(lang: Language) -> str:
    return lang.t(
        "If you have too few cards to finish a war, you lay what you have and lose that war."
    )


def hostages_shown(lang: Language) -> str:
    return lang.t("The face-down cards of a war are shown to everyone when it is over.")


def last_left(lang: Language) -> str:
    return lang.t("A player with no cards left is out. The last player left wins.")


def plain_end(lang: Language) -> list[str]:
    return [short_loses(lang), last_left(lang)]


def poker_hands(lang: Language) -> dict[str, list[str]]:
    t = lang.t
    return {
        t("Poker hands, best first"): [
            t("Five of a kind: five cards of one rank."),
            t("Straight flush: five ranks in a row, all of one suit."),
            t("Four of a kind: four cards of one rank."),
            t("Full house: three of one rank and two of another."),
            t("Flush: five cards of one suit."),
            t("Straight: five ranks in a row. The ace can be at either end."),
            t("Three of a kind: three cards of one rank."),
            t("Two pair: two of one rank and two of another."),
            t("Pair: two cards of one rank."),
            t(
                "High card: none of these. Between two hands of the same kind, the higher ranks "
                "win; suits never decide."
            ),
        ]
    }
