"""A bot of your own, for Duel of Kings.

war ladder duel-of-kings --bots examples/my_bot.py:Miser,sensible
"""

import warcards


class Miser(warcards.Bot):
    """Leads its best card, and answers with the cheapest card that wins."""

    remembers = False  # it reads no history and takes no samples, so games run faster

    def answer(self, question, view):
        if question.topic not in ("lead", "answer"):
            return question.random(self.rng)
        strengths = [view.strength(choice.card) for choice in question.choices]
        if question.topic == "lead":
            return strengths.index(max(strengths))
        [other] = (seat for seat in view.seats if seat != view.seat)
        led = view.strength(view.cards("laid", other)[-1])
        enough = [strength for strength in strengths if strength > led]
        return strengths.index(min(enough or strengths))


if __name__ == "__main__":
    print(warcards.run("duel-of-kings", seed=7, bots=[Miser, "random"]).to_dict())
