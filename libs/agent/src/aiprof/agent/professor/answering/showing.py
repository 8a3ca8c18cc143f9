"""The lines of a question's slides that the model is shown, while the student waits."""

from collections.abc import Sequence

from aiprof.agent.professor import material
from aiprof.agent.professor.answering.locating import Ranked
from aiprof.core.text import letter_count
from aiprof.decks import Deck
from aiprof.inference import ChatBackend

_LETTERS_PER_TOKEN = 4
# Of the letters, for the likeliest slide and the next two. What one leaves over goes to the rest.
_SHARES = (5, 3, 2)
# For each slide that is shown.
_FEWEST_LETTERS = 120

# A slide, and its title and lines.
Shown = tuple[int, list[str]]


def letters_for(chat: ChatBackend) -> int:
    return _LETTERS_PER_TOKEN * chat.budget.waiting_tokens


def excerpts(
    deck: Deck, likeliest: Sequence[Ranked], letters: int, *, pointed: bool
) -> list[Shown]:
    """Slides that are `pointed` at get their numbers, and share the letters evenly."""
    shown: list[Shown] = []
    count = min(len(likeliest), max(1, letters // _FEWEST_LETTERS))
    shares = (1,) * len(likeliest) if pointed else _SHARES[:count]
    for place, (slide, passages) in enumerate(likeliest[: len(shares)]):
        room = letters * shares[place] // sum(shares[place:])
        lines = material.excerpt(deck.reading(slide), passages, room, deck.manifest.language)
        letters -= letter_count("".join(lines))
        entry = deck.entry(slide)
        number = f"Slide {entry.label or slide}: " if pointed else ""
        if lines or not shown:
            shown.append((slide, [number + material.unshouted(entry.title, deck), *lines]))
    return shown
