"""The lessons that can be set, and their titles."""

from ...games.catalogue import GAMES
from ...host.errors import GoneError
from ...host.requests import Json, Request, Routes
from ...language import Language, later
from ...language.pages import title
from ..facts.lesson import MOST_QUESTIONS, USUAL_QUESTIONS, Lesson
from ..facts.steps import PATHS, paper_deck
from ..facts.topics import CATALOGUE_TOPICS, SIGNS, TOPICS
from ..school import School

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


def lesson_title(lang: Language, lesson: Lesson) -> str:
    if not lesson.path:
        return topic_title(lang, lesson.game)
    signs = " ".join(SIGNS[TOPICS[game].operation] for game in lesson.path)
    return lang.t("The path: {signs}", signs=signs)


@routes("GET /lessons", who="anyone")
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
            "steps": [
                {"sign": step.sign, "title": request.lang.t(step.title, n=step.n)}
                for step in PATHS.get(game, ())
            ],
        }

    return {
        "games": [described(game) for game in TOPICS],
        "questions": USUAL_QUESTIONS,
        "max_questions": MOST_QUESTIONS,
    }


@routes("GET /lessons/{game}/decks/{step}", who="anyone")
async def deck(site: School, request: Request, game: str, step: str) -> Json:
    """The cards of a step, to print and cut out."""
    if step not in map(str, range(len(PATHS.get(game, ())))):
        raise GoneError("There is nothing at this address. Check the link.")
    topic, hands = TOPICS[game], paper_deck(game, int(step))
    return {"cards": [{"text": topic.written(one), "result": topic.result(one)} for one in hands]}
