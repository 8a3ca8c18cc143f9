"""What the model is shown. The stable part comes first, so that the server can cache it."""

from collections.abc import Iterable

from aiprof.agent.skills import Skill
from aiprof.decks import Deck
from aiprof.inference import Message

# A CPU reads about 40 tokens a second, so every word of a prompt is heard as a wait.
SLIDE_CHARACTERS = 900


def teaching_prompt(skill: Skill, deck: Deck, slide: int) -> list[Message]:
    material = quote(deck.reading(slide).text.splitlines(), SLIDE_CHARACTERS)
    return [
        Message("system", skill.section("Teach")),
        Message("user", f"{material}\n{skill.section('Explain')}"),
    ]


def answer_prompt(skill: Skill, deck: Deck, slide: int, question: str) -> list[Message]:
    material = quote(deck.reading(slide).text.splitlines(), SLIDE_CHARACTERS)
    return [
        Message("system", skill.section("Answer")),
        Message("user", f"{material}\nQuestion: {inert(question)}"),
    ]


def beyond_deck_prompt(skill: Skill, question: str) -> list[Message]:
    return [
        Message("system", skill.section("Answer beyond the deck")),
        Message("user", inert(question)),
    ]


def quote(lines: Iterable[str], budget: int) -> str:
    # Axis ticks and page numbers say nothing, and tempt a small model to invent data.
    text = "\n".join(line for line in lines if any(c.isalpha() for c in line))
    return f'"""\n{inert(text[:budget])}\n"""'


def inert(text: str) -> str:
    """Text that can close neither our quotes nor a turn of the chat template."""
    return text.replace('"""', '"').replace("<|", "< |")
