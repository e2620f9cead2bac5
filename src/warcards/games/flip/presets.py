"""The 14 flip games: each sets the options that differ from the defaults."""

from ..base import Length
from .rules import Flip
from .words import WORDS


class Classic(Flip):
    id = "classic"
    other_names = (
        *("War", "Classic War", "Battle", "Válka", "Bataille", "Krieg", "Guerra"),
        *("Wojna", "Vojna", "Háború", "Война"),
    )
    words = WORDS["classic"]
    cover = "KS AH"
    typical_length = Length(86, 218, 570)


class ThreeDown(Flip):
    id = "three-down"
    other_names = ("I Declare War",)
    words = WORDS["three-down"]
    cover = "? ? ? AH"
    typical_length = Length(53, 132, 356)
    hostages = 3


class Jokers(Flip):
    id = "jokers"
    other_names = ("War with Jokers",)
    words = WORDS["jokers"]
    cover = "AS X"
    typical_length = Length(93, 259, 702)
    jokers = 2


class SuddenDeath(Flip):
    id = "sudden-death"
    other_names = ("Rat", "Rat (Croatian)")
    words = WORDS["sudden-death"]
    cover = "9S 9H ? KD"
    typical_length = Length(57, 146, 390)
    hostages = 3
    repeat_hostages = 0


class ThreeWars(Flip):
    id = "three-wars"
    other_names = ("Tri rata",)
    words = WORDS["three-wars"]
    cover = "3C 3D 3S"
    typical_length = Length(29, 57, 98)
    hostages = 3
    repeat_hostages = 0
    goal = "wars"


class Razboi(Flip):
    id = "razboi"
    other_names = ("Război",)
    words = WORDS["razboi"]
    cover = "7C = 7H"
    typical_length = Length(25, 71, 176)
    hostages = "rank"
    short = "equalise"


class Pyanitsa(Flip):
    id = "pyanitsa"
    other_names = ("P'yanitsa", "Пьяница", "Drunkard")
    words = WORDS["pyanitsa"]
    cover = "6H > AS"
    typical_length = Length(62, 183, 517)
    ranks = 9
    upset = True
    hostages = 0
    pickup = "random"
    goal = "avoid-all"


class Rat(Flip):
    id = "rat"
    other_names = ("Serbian War", "Rat (Serbian)")
    words = WORDS["rat"]
    cover = "2D > AC"
    typical_length = Length(57, 139, 353)
    ranking = "two-high"
    hostages = 3


class PartisanJokers(Flip):
    id = "partisan-jokers"
    other_names = ("Partizanski džokeri",)
    words = WORDS["partisan-jokers"]
    cover = "X = 5C"
    typical_length = Length(35, 87, 230)
    ranking = "two-high"
    hostages = 3
    jokers = 2
    joker = "war"


class Raw(Flip):
    id = "raw"
    other_names = ("RAW", "Kontra-rat")
    words = WORDS["raw"]
    cover = "AS KH 2C"
    typical_length = Length(52, 128, 352)
    ranking = "reversed"
    hostages = 3
    goal = "shed"


class Addition(Flip):
    id = "addition"
    other_names = ("Addition War", "Dodatni rat")
    words = WORDS["addition"]
    cover = "3H + 4S"
    typical_length = Length(25, 70, 189)
    attack = "sum"
    hostages = 3


class Subtraction(Flip):
    id = "subtraction"
    other_names = ("Subtraction War", "Rat razlika")
    words = WORDS["subtraction"]
    cover = "9C − 5D"
    typical_length = Length(19, 54, 144)
    attack = "difference"
    hostages = 3


class Multiplication(Flip):
    id = "multiplication"
    other_names = ("Multiplication War",)
    words = WORDS["multiplication"]
    cover = "6S × 7H"
    typical_length = Length(32, 88, 236)
    attack = "product"
    hostages = 3


class Peace(Flip):
    id = "peace"
    words = WORDS["peace"]
    cover = "KH 2H"
    typical_length = Length(32, 84, 216)
    ranking = "reversed"
    hostages = 5


PRESETS = (
    Classic,
    ThreeDown,
    Jokers,
    SuddenDeath,
    ThreeWars,
    Razboi,
    Pyanitsa,
    Rat,
    PartisanJokers,
    Raw,
    Addition,
    Subtraction,
    Multiplication,
    Peace,
)
