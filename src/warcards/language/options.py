"""Plain words for every option and its values: what a house-rules form is made from."""

from warcards.engine.game import Game
from warcards.language.languages import Language, later
from warcards.language.words import OptionWords, words_of

_NO_HOSTAGES = later("No cards")
_BY_VALUE: dict[object, str] = {
    "rank": later("By the value of the tied card"),
    "pips": later("As many as the tied card is worth"),
}
_OFF: dict[object, str] = {None: later("None")}

OPTIONS = {
    "players": OptionWords(later("Players"), later("How many people or bots play.")),
    "ranks": OptionWords(
        later("Ranks in the deck"),
        later(
            "Counted down from the ace: 13 makes the full deck, 9 makes 36 cards and 8 makes 32."
        ),
    ),
    "suits": OptionWords(
        later("Suits in the deck"), later("Fewer suits make a smaller deck, with fewer ties.")
    ),
    "numbered": OptionWords(
        later("Number cards up to"),
        later("Play with plain numbers from 1 up to this one, in place of the usual cards."),
        {None: later("The usual cards")},
    ),
    "decks": OptionWords(later("Decks"), later("How many decks are shuffled together.")),
    "jokers": OptionWords(later("Jokers"), later("How many jokers are added in all.")),
    "bury_jokers": OptionWords(
        later("One joker each"),
        later("Each player hides one joker in their pile. It needs as many jokers as players."),
    ),
    "deal": OptionWords(
        later("Cards left over"),
        later("What to do when the cards do not share out evenly."),
        {"even": later("Leave them out"), "all": later("Deal them too")},
    ),
    "ranking": OptionWords(
        later("Strongest card"),
        later("The order in which the cards beat each other."),
        {
            "ace-high": later("Aces are highest"),
            "two-high": later("2s are highest, above aces"),
            "ace-low": later("Kings are highest, aces lowest"),
            "reversed": later("The lowest card wins"),
        },
    ),
    "joker": OptionWords(
        later("What a joker does"),
        later("It matters only when the deck has jokers."),
        {
            "high": later("Beats every card"),
            "low": later("Loses to every card"),
            "war": later("Always starts a war"),
        },
    ),
    "upset": OptionWords(
        later("Weakest beats strongest"),
        later("The weakest rank of the deck beats the strongest when the two meet."),
    ),
    "attack": OptionWords(
        later("What is compared"),
        later("One card each, or a calculation with two cards."),
        {
            "card": later("One card"),
            "sum": later("Two cards added"),
            "difference": later("Two cards subtracted"),
            "product": later("Two cards multiplied"),
        },
    ),
    "hostages": OptionWords(
        later("Face-down cards in a war"),
        later("How many cards each player lays face down before turning up the next."),
        {0: _NO_HOSTAGES, **_BY_VALUE},
    ),
    "repeat_hostages": OptionWords(
        later("Face-down cards in a repeated war"),
        later("How many are laid when a war ends in another tie."),
        {None: later("As in the first war"), 0: _NO_HOSTAGES, **_BY_VALUE},
    ),
    "fighters": OptionWords(
        later("Who fights a war"),
        later("It matters only with three or more players."),
        {"all": later("Everyone"), "tied": later("Only those who tied")},
    ),
    "short": OptionWords(
        later("Too few cards for a war"),
        later("What happens when a player cannot lay all the cards that a war calls for."),
        {
            "lose": later("That player loses the war"),
            "last-card": later("Their last card fights on"),
            "draw": later("The game is a draw"),
            "equalise": later("Everyone lays fewer cards"),
        },
    ),
    "pickup": OptionWords(
        later("Order of picking up"),
        later(
            "The order in which won cards are gathered. It changes how long games last, and "
            "whether they can go on for ever."
        ),
        {
            "winner-first": later("The winner's cards first"),
            "loser-first": later("The winner's cards last"),
            "seat-order": later("Player by player, from the first"),
            "as-played": later("In the order played"),
            "last-first": later("The last cards played first"),
            "high-first": later("Strongest cards first"),
            "low-first": later("Weakest cards first"),
            "random": later("Shuffled"),
        },
    ),
    "goal": OptionWords(
        later("How to win"),
        later("When the game ends, and who has won it."),
        {
            "all": later("Win all the cards"),
            "avoid-all": later("Do not be left with all the cards"),
            "shed": later("Be first to lose all your cards"),
            "survive": later("Do not be first to run out"),
            "most": later("Hold most cards when someone runs out"),
            "wars": later("Win a set number of wars"),
        },
    ),
    "wars_to_win": OptionWords(
        later("Wars needed to win"), later("It matters only when the game is won by winning wars.")
    ),
    "won": OptionWords(
        later("Where won cards go"),
        later("Shuffling them means that a game cannot go round in a circle."),
        {"under": later("Under the pile"), "shuffled": later("Aside, to be shuffled when needed")},
    ),
    "without": OptionWords(later("Ranks taken out"), later("Ranks that the deck lacks."), _OFF),
    "beats": OptionWords(
        later("Cards that beat others"), later("Ranks that beat certain stronger ones."), _OFF
    ),
    "war_cards": OptionWords(
        later("War cards"), later("Ranks that start a war, whatever they meet."), _OFF
    ),
    "reverse_cards": OptionWords(
        later("Reversing cards"), later("When one of these shows, the weakest card wins."), _OFF
    ),
    "tie_within": OptionWords(
        later("Close cards tie"), later("Cards up to this many steps apart tie too.")
    ),
    "trumps": OptionWords(later("Trumps"), later("A suit that beats the other suits."), _OFF),
    "ties": OptionWords(
        later("What a tie does"),
        later("What happens when several cards are best."),
        {
            "war": later("It starts a war"),
            "suits": later("The better suit wins"),
            "home": later("All take their cards back"),
        },
    ),
    "underdog": OptionWords(
        later("Underdog"),
        later("Lose a war with one of these face down, and you win it after all."),
        _OFF,
    ),
    "ransom": OptionWords(
        later("Cards that a war's loser keeps"),
        later("How many face-down cards the loser of a war takes back."),
    ),
    "bounty": OptionWords(
        later("Rewards and fines"),
        later("How many more cards capturing a rank wins, or costs."),
        _OFF,
    ),
    "round_limit": OptionWords(
        later("Round limit"),
        later("For a short game: stop after this many rounds, and whoever is ahead wins."),
        {None: later("No limit")},
    ),
}


def option_words(game: type[Game], name: str) -> OptionWords:
    """The game's own, or else the common ones. An option with neither shows its name."""
    return words_of(game).options.get(name) or OPTIONS.get(name) or OptionWords(name)


def option_label(lang: Language, game: type[Game], name: str) -> str:
    return lang.t(option_words(game, name).label)


def option_help(lang: Language, game: type[Game], name: str) -> str:
    return lang.t(option_words(game, name).help)


def value_label(lang: Language, game: type[Game], name: str, value: object) -> str:
    if isinstance(value, bool):
        return lang.t("Yes") if value else lang.t("No")
    values = option_words(game, name).values
    if value in values:
        return lang.t(values[value])
    if name == "ranking":
        return lang.t("From weakest to strongest: {order}", order=str(value).replace("-", " "))
    if name == "without":
        return str(value).replace("T", "10")
    if name == "pickup" and "/" in str(value):
        return " / ".join(value_label(lang, game, name, part) for part in str(value).split("/"))
    return str(value)
