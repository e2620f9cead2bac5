"""The lessons that can be set, and their titles."""

from ..games.catalogue import GAMES
from ..host.requests import Json, Request, Routes
from ..language import Language, later
from ..language.pages import title
from .facts.lesson import MOST_QUESTIONS, USUAL_QUESTIONS, Lesson
from .facts.topics import CATALOGUE_TOPICS, TOPICS
from .school import School

routes = Routes()
_TITLES_AND_COVERS = {
    "three-card-addition": (later("Three-card Addition War"), "2H 5S 3D"),
    "division": (later("Division War"), "? ÷ 4S"),
    "place-value": (later("Place Value War: tens"), "8D 3C"),
    "place-value-hundreds": (later("Place Value War: hundreds"), "9S 4H 2C"),
    "fractions": (later("Fraction War"), "3D / 4S"),
    "integers": (later("Integer War"), "5H + 8S"),
}


def topic_title(lang: Language, game: str) -> str:
    if game in CATALOGUE_TOPICS:
        return title(lang, GAMES[game])
    return lang.t(_TITLES_AND_COVERS[game][0])


@routes("GET /lessons")
async def on_offer(site: School, request: Request) -> Json:
    def described(game: str) -> Json:
        topic = TOPICS[game]
        lessons = [Lesson.model_validate({"game": game, "largest": n}) for n in topic.largest]
        return {
            "id": game,
            "title": topic_title(request.lang, game),
            "cover": GAMES[game].cover if game in CATALOGUE_TOPICS else _TITLES_AND_COVERS[game][1],
            "operation": topic.operation,
            "decks": [
                {
                    "largest": lesson.largest,
                    "largest_result": lesson.largest_result(),
                    "tables": [n for n in lesson.numbers if n > 0],
                }
                for lesson in lessons
            ],
        }

    # A program that goes through `games` may count on two cards and a sum to type.
    return {
        "games": [described(game) for game in CATALOGUE_TOPICS],
        "more_games": [described(game) for game in _TITLES_AND_COVERS],
        "questions": USUAL_QUESTIONS,
        "max_questions": MOST_QUESTIONS,
    }
