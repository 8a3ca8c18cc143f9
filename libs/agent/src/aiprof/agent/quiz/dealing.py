"""Where the right answers go, so that their positions tell nothing."""

from collections import defaultdict
from random import Random

from aiprof.documents.quiz import Question


class Dealer:
    """Random, except that no position gets far ahead of another or comes three times running."""

    def __init__(self, random: Random):
        self._random = random
        self._dealt: defaultdict[int, list[int]] = defaultdict(list)
        self._next: dict[int, int] = {}

    def next_position(self, choices: int) -> int:
        """It stays the same until it is used, so that failed questions cause no bias."""
        if choices not in self._next:
            dealt = self._dealt[choices]
            fewest = min(map(dealt.count, range(choices)))
            lead = 2 if len(dealt) > choices else 1
            open_ = [
                position
                for position in range(choices)
                if dealt.count(position) < fewest + lead and dealt[-2:] != [position] * 2
            ]
            self._next[choices] = self._random.choice(open_ or range(choices))
        return self._next[choices]

    def pass_over(self, choices: int) -> bool:
        """Move on from a first position that no question can have. Later ones must stay even."""
        if self._dealt[choices]:
            return False
        self._next[choices] = (self.next_position(choices) + 1) % choices
        return True

    def used(self, choices: int) -> int:
        self._dealt[choices].append(self.next_position(choices))
        return self._next.pop(choices)

    def shuffled(self, question: Question) -> Question:
        wrong = [choice for choice in question.choices if choice != question.answer]
        self._random.shuffle(wrong)
        wrong.insert(self.used(len(question.choices)), question.answer)
        return question.model_copy(update={"choices": wrong})
