"""The 14 flip games: each sets the options that differ from the defaults."""

from .rules import Flip


class Classic(Flip):
    id = "classic"
    other_names = ("War", "Classic War", "Válka", "Bataille")


class ThreeDown(Flip):
    id = "three-down"
    other_names = ("I Declare War",)
    hostages = 3


class Jokers(Flip):
    id = "jokers"
    other_names = ("War with Jokers",)
    jokers = 2


class SuddenDeath(Flip):
    id = "sudden-death"
    other_names = ("Rat", "Rat (Croatian)")
    hostages = 3
    repeat_hostages = 0


class ThreeWars(Flip):
    id = "three-wars"
    other_names = ("Tri rata",)
    hostages = 3
    repeat_hostages = 0
    goal = "wars"


class Razboi(Flip):
    id = "razboi"
    other_names = ("Război",)
    hostages = "rank"
    short = "equalise"


class Pyanitsa(Flip):
    id = "pyanitsa"
    other_names = ("P'yanitsa", "Пьяница", "Drunkard")
    ranks = 9
    upset = True
    hostages = 0
    pickup = "random"
    goal = "avoid-all"


class Rat(Flip):
    id = "rat"
    other_names = ("Serbian War", "Rat (Serbian)")
    ranking = "two-high"
    hostages = 3


class PartisanJokers(Flip):
    id = "partisan-jokers"
    other_names = ("Partizanski džokeri",)
    ranking = "two-high"
    hostages = 3
    jokers = 2
    joker = "war"


class Raw(Flip):
    id = "raw"
    other_names = ("RAW", "Kontra-rat")
    ranking = "reversed"
    hostages = 3
    goal = "shed"


class Addition(Flip):
    id = "addition"
    other_names = ("Addition War", "Dodatni rat")
    attack = "sum"
    hostages = 3


class Subtraction(Flip):
    id = "subtraction"
    other_names = ("Subtraction War", "Rat razlika")
    attack = "difference"
    hostages = 3


class Multiplication(Flip):
    id = "multiplication"
    other_names = ("Multiplication War",)
    attack = "product"
    hostages = 3


class Peace(Flip):
    id = "peace"
    ranking = "reversed"
    hostages = 5
