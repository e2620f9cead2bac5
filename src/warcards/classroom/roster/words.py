"""The words that class lists use around the names, in lower case and without accents."""

import re
import unicodedata
from typing import Literal

Part = Literal["first", "last", "whole"]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Headings, with their spaces left out. Beside a surname, a "whole" name is the first name.
_HEADINGS: dict[Part, frozenset[str]] = {
    "first": _words(
        "firstname first givenname given forename vorname rufname krestnijmeno prenom prenoms "
        "voornaam roepnaam imie keresztnev"
    ),
    "last": _words(
        "lastname last surname familyname nachname familienname prijmeni priezvisko prezime "
        "priimek презиме apellido apellidos cognome sobrenome achternaam nazwisko vezeteknev "
        "nomfamille"
    ),
    "whole": _words(
        "name names fullname displayname jmeno jmena celejmeno meno ime imena име nom nombre nome "
        "naam nev jmenoprijmeni prijmenijmeno imeprezime prezimeime имепрезиме презимеиме "
        "nomprenom nombrecompleto lastfirst lastnamefirstname namevorname"
    ),
}
PUPILS = _words(
    "student students pupil pupils child children learner learners žák zaka zaci zaku zakyne dite "
    "ucenik ucenika ucenici ucenica dijete djeteta dete deteta ученик ученика ученици schuler "
    "schulerin eleve eleves alumno alumna alumnos estudiante"
)
ADULTS = _words(
    "teacher teachers tutor instructor assistant aide staff administrator admin manager owner "
    "observer proctor parent guardian relative ucitel ucitelka rodic zastupce asistent ucitelj "
    "uciteljica nastavnik nastavnica razrednik razrednica roditelj skrbnik staratelj наставник "
    "учитељ учитељица родитељ lehrer lehrerin lehrkraft enseignant professeur profesor profesora"
)
ROLES = _words("role roles rol rolle uloga улога")
HONORIFICS = _words("mr mrs ms miss dr mgr ing paeddr prof")
GROUPS = _words(  # what a title speaks of
    "class classroom roster grade school group students pupils trida tridy skupina seznam skola "
    "razred razreda odjel odeljenje grupa popis spisak списак разред одељење klasse klassenliste "
    "classe clase"
)
_FILLERS = _words("s of the legal a i и and de del l des")
_SUMS = _words("test total average mean median points possible list year page celkem ukupno")
NOT_NAMES = frozenset().union(*_HEADINGS.values(), PUPILS, ADULTS, GROUPS, _FILLERS, _SUMS)


def plain_words(text: str) -> list[str]:
    """
    >>> plain_words("Žofie O'Neil (2)")
    ['zofie', 'o', 'neil', '2']
    """
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold())
    # Zak is a name, but žák is a pupil.
    return [word if word == "žák" else _without_accents(word) for word in words]


def heading_of(cell: str) -> Part | Literal["pupil"] | None:
    """What a heading says of its column. "Pupil" is weak evidence, as Child is a surname too.

    >>> [heading_of(cell) for cell in ("Student's surname", "First Name [Required]", "Parent name")]
    ['last', 'first', None]
    """
    words = plain_words(re.sub(r"\[.*\]|\(.*\)", "", cell))
    rest = "".join(word for word in words if word not in PUPILS and word not in _FILLERS)
    rest = re.sub("^(student|pupil|child)", "", rest)
    if not rest:
        return "pupil" if PUPILS.intersection(words) else None
    return next((part for part, headings in _HEADINGS.items() if rest in headings), None)


def _without_accents(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
