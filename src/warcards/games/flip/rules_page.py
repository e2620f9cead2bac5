"""The rules of the flip games, composed from the options in force."""

from warcards.games.flip.example import played_example
from warcards.language import phrases
from warcards.language.cards import suit_name
from warcards.language.languages import Language
from warcards.language.special_cards import COMPARING, special_rules
from warcards.language.words import Options, RulesText


def rules(lang: Language, options: Options) -> RulesText:
    return RulesText(
        setup=[*_deck(lang, options), *_deal(lang, options), *_strength(lang, options)],
        play=_round(lang, options),
        more={
            lang.t("Special cards"): _special_cards(lang, options),
            war_heading(lang): [*_war(lang, options), _short(lang, options)] * _has_wars(options),
        },
        end=_end(lang, options),
        example=played_example(lang, options),
        rulings=_rulings(lang, options),
    )


def war_heading(lang: Language) -> str:
    return lang.tp("rules", "A war")


def _has_wars(options: Options) -> bool:
    """Where a tie is no war, a card may start one, and under `suits` so may two of one suit."""
    jokers = options["jokers"]
    if options["ties"] == "war" or options["war_cards"] or (jokers and options["joker"] == "war"):
        return True
    suits_can_tie = options["decks"] > 1 or jokers > 1 or options["tie_within"] > 0
    return bool(options["ties"] == "suits" and suits_can_tie)


def _special_cards(lang: Language, options: Options) -> list[str]:
    t, rules = lang.t, special_rules(lang, options)
    comparing = [key for key in rules if key.split()[0] in COMPARING]
    lines = [rules.pop(key).text for key in comparing]
    if len({key.split()[0] for key in comparing}) > 1:
        lines.append(t("Where several of these apply, take them in this order."))
    if options["beats"] and options["players"] > 2:
        lines.append(t("Beating a card counts only if that card would have won the round."))
    if options["trumps"] and options["jokers"]:
        lines.append(t("Against a trump, a joker counts as a trump too."))
    return lines + [rule.text for rule in rules.values()]


def _deck(lang: Language, options: Options) -> list[str]:
    suits, ranks = options["suits"], options["ranks"]
    if top := options["numbered"]:
        lines = [lang.t("Use a deck with the numbers 1 to {top} in each suit.", top=top)]
    elif ranks < 13 or options["without"]:
        lines = [
            lang.t(
                "Use a deck with only these ranks: {ranks}.",
                ranks=" ".join(phrases.deck_ranks(options)),
            )
        ]
    else:
        lines = [phrases.one_deck(lang)]
    if suits < 4:
        names = lang.join(suit_name(lang, suit) for suit in "SHDC"[:suits])
        lines.append(lang.t("Keep only these suits: {suits}.", suits=names))
    if options["decks"] > 1:
        lines.append(
            lang.tn(
                "Shuffle {n} such deck together.",
                "Shuffle {n} such decks together.",
                options["decks"],
            )
        )
    if options["jokers"]:
        lines.append(lang.tn("Add {n} joker.", "Add {n} jokers.", options["jokers"]))
    return lines


def _deal(lang: Language, options: Options) -> list[str]:
    lines = [phrases.deal_all(lang) if options["deal"] == "all" else phrases.deal(lang)]
    if options["bury_jokers"]:
        lines.append(
            lang.t(
                "Keep the jokers out of the deal. Afterwards, each player slips one into their "
                "pile at random."
            )
        )
    return lines


def _strength(lang: Language, options: Options) -> list[str]:
    t = lang.t
    if options["attack"] != "card":
        if options["numbered"]:
            return []
        return [
            t(
                "A jack counts 12, a queen 13, a king 14 and an ace 15. The other cards count "
                "their number."
            )
        ]
    ranks = phrases.ranks_by_strength(options)
    if options["numbered"] and options["ranking"] == "ace-high":
        lines = [t("Higher numbers are stronger.")]
    elif options["numbered"] and options["ranking"] == "reversed":
        lines = [t("Lower numbers are stronger.")]
    else:
        lines = [phrases.ranking(lang, options)]
    if options["upset"] and len(ranks) > 1:
        lines.append(
            t(
                "There is one exception: when the two meet, the {weakest} beats the {strongest}.",
                weakest=ranks[0],
                strongest=ranks[-1],
            )
        )
    if options["jokers"]:
        jokers = {
            "high": t("A joker beats every other card."),
            "low": t("A joker loses to every other card."),
            "war": t("A joker starts a war, whatever the other cards are."),
        }
        lines.append(jokers[options["joker"]])
    suits_matter = options["trumps"] or options["ties"] == "suits"
    return lines if suits_matter else [*lines, t("Suits do not matter.")]


def _round(lang: Language, options: Options) -> list[str]:
    t = lang.t
    if options["attack"] == "card":
        lines = [
            phrases.turn_up(lang),
            t("The strongest card wins, and its owner takes all the cards played."),
        ]
    else:
        sums = {
            "sum": t("Everyone turns up two cards and adds them together."),
            "difference": t(
                "Everyone turns up two cards and takes the smaller number from the larger."
            ),
            "product": t("Everyone turns up two cards and multiplies them."),
        }
        lines = [
            sums[options["attack"]],
            t("The highest result wins, and its owner takes all the cards played."),
        ]
    if options["won"] == "shuffled":
        return [
            *lines,
            t(
                "Keep the cards that you win beside you. When your pile runs out, shuffle them "
                "into a new pile."
            ),
        ]
    return [
        *lines,
        t("Put the cards that you win face down under your pile, and play the next round."),
    ]


def _war(lang: Language, options: Options) -> list[str]:
    t = lang.t
    if options["ties"] != "war":
        start = t("In a war, leave the cards on the table.")
        if options["players"] > 2 and options["fighters"] == "tied":
            start += " " + t("Only the players who tied fight it.")
    elif options["players"] == 2:
        start = t("A tie means war! Leave the cards on the table.")
    elif options["fighters"] == "tied":
        start = t(
            "A tie for best means war! Leave the cards on the table. Only the players who tied "
            "fight it."
        )
    else:
        start = t(
            "A tie for best means war! Leave the cards on the table. Everyone fights it, even "
            "those who did not tie."
        )
    first, repeat = options["hostages"], options["repeat_hostages"]
    lines = [start, _hostages(lang, first)] if first else [start]
    if options["attack"] == "card":
        lines.append(
            t(
                "Each player in the war turns up a new card. The strongest takes everything on "
                "the table."
            )
        )
    else:
        lines.append(
            t(
                "Each player in the war turns up two new cards. The best result takes everything "
                "on the table."
            )
        )
    if options["ties"] != "war":
        lines.append(t("The rules for special cards hold in a war too, and may start another."))
        if repeat in (None, first):
            return lines
        return [*lines, f"{t('In a further war:')} {_hostages(lang, repeat)}"]
    if repeat is None or repeat == first:
        return [*lines, t("If that is a tie too, fight another war in the same way.")]
    if repeat == 0:
        return [
            *lines,
            t(
                "If that is a tie too, just keep turning up new cards, with no more face down, "
                "until someone wins."
            ),
        ]
    return [
        *lines,
        t("If that is a tie too, fight again, with one change for this and any further war."),
        _hostages(lang, repeat),
    ]


def _hostages(lang: Language, hostages: int | str) -> str:
    if hostages == "pips":
        return lang.t(
            "The tied card says how many cards each player lays face down: after two 7s, seven. "
            "Picture cards and jokers count 10, and aces 11."
        )
    if isinstance(hostages, str):
        return lang.t(
            "The tied card says how many cards each player lays: after two 7s, six face down and "
            "a seventh face up. Picture cards and jokers count 10, and aces 11."
        )
    return lang.tn(
        "Each player in the war lays {n} card face down.",
        "Each player in the war lays {n} cards face down.",
        hostages,
    )


def _short(lang: Language, options: Options) -> str:
    t = lang.t
    return {
        "lose": phrases.short_loses(lang),
        "last-card": t(
            "If you have too few cards to finish a war, lay what you have. What you laid last is "
            "turned up, and fights for you until the war is over."
        ),
        "draw": t("If anyone has too few cards to finish a war, the whole game is a draw."),
        "equalise": t(
            "If someone has too few cards to finish a war, everyone lays only as many as that "
            "player has, the last face up. A player with nothing to turn up loses the war."
        ),
    }[options["short"]]


def _end(lang: Language, options: Options) -> list[str]:
    t = lang.t
    if options["attack"] == "card":
        out = t("You are out when you have no cards left.")
    else:
        out = t("You are out when you have fewer than two cards.")
    goals = {
        "all": t("The last player left wins."),
        "avoid-all": t(
            "Going out is what you want: the last player left holding cards loses, and everyone "
            "else wins."
        ),
        "shed": t("Going out is what you want: the first player to go out wins."),
        "survive": t("The first player to go out loses, and everyone else wins."),
        "most": t("As soon as anyone is out, the player with most cards wins."),
        "wars": lang.tn(
            "The first player to win {n} war wins the game, and so does the last player left. A "
            "double war counts as one.",
            "The first player to win {n} wars wins the game, and so does the last player left. A "
            "double war counts as one.",
            options["wars_to_win"],
        ),
    }
    return [out, goals[options["goal"]]]


def _rulings(lang: Language, options: Options) -> list[str]:
    t = lang.t
    lines = []
    if {"rank", "pips"} & {options["hostages"], options["repeat_hostages"]}:
        lines.append(
            t(
                "Tradition is unsure what picture cards count in a war, and silent on aces. Here "
                "they count 10 and 11."
            )
        )
    if options["attack"] != "card":
        lines.append(t("A player with one card left is out, and keeps that card."))
    if _has_wars(options) and (options["hostages"] or options["repeat_hostages"]):
        lines.append(phrases.hostages_shown(lang))
    shuffles = options["won"] == "shuffled" or "random" in options["pickup"]
    if not shuffles and not options["round_limit"]:
        lines.append(
            t(
                "Some deals go round in a circle for ever. Such a game can be settled by "
                "counting cards."
            )
        )
    return lines
