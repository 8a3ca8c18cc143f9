"""One question of one kind from one fact, or the reason why it cannot be made."""

import re
from random import Random

from aiprof.agent.quiz import statements
from aiprof.agent.quiz.dealing import Dealer
from aiprof.agent.quiz.distractors import Distractors
from aiprof.agent.quiz.facts import Fact
from aiprof.agent.quiz.material import Material
from aiprof.agent.quiz.model import Model
from aiprof.agent.quiz.words import capitalised, length, mentions, shared, stems
from aiprof.documents.quiz import Question, QuestionKind, wording

_WRONG_CHOICES, _FEWEST_WRONG_CHOICES = 3, 2
_ASKS = re.compile(r"\b(?:what|which|who|whom|where|when|how (?:many|much|long))\b", re.IGNORECASE)
# Words that a question may add to its statement.
_ASKING = stems("called name term type kind year known happen used many")


class RejectedError(Exception):
    """The message says which check failed."""


class QuestionMaker:
    def __init__(self, material: Material, model: Model, distractors: Distractors, random: Random):
        self._english = material.is_english
        self._words = wording(material.language)
        self._model = model
        self._distractors = distractors
        self.dealer = Dealer(random)

    def suits(self, kind: QuestionKind, fact: Fact) -> bool:
        if fact.in_title:
            return kind == "short_answer" and bool(fact.definition)
        if kind == "short_answer":
            return bool(fact.definition) or (fact.is_sentence and fact.exclusive)
        if kind == "true_false" and self.dealer.next_position(2):
            return fact.exclusive or bool(self._opposite(fact))
        if kind == "multiple_choice" and 0 < len(fact.rivals) < _FEWEST_WRONG_CHOICES:
            return fact.sort == "year"
        return fact.exclusive or fact.best_answer or kind != "multiple_choice"

    async def make(self, kind: QuestionKind, fact: Fact) -> Question:
        """Raises RejectedError."""
        choices: list[str] = []
        text, answer = fact.gapped, fact.key
        if kind == "multiple_choice":
            choices, answer = await self._choices(fact)
            if self._english and fact.definition:
                text = f"Which term matches “{fact.definition}”?"
        elif kind == "true_false":
            choices = [self._words.true, self._words.false]
            position = self.dealer.next_position(2)
            text = await self._falsehood(fact) if position else fact.statement
            answer = choices[position]
        elif kind == "short_answer" and fact.definition:
            text, answer = self._words.explain.format(fact.key), capitalised(fact.definition)
        elif kind == "short_answer":
            text = await self._worded(fact)
        return Question(
            kind=kind,
            question=f"({fact.topic}) {text}" if fact.topic else text,
            choices=choices,
            answer=answer,
            slide=fact.slide,
            evidence=fact.statement,
        )

    async def _choices(self, fact: Fact) -> tuple[list[str], str]:
        wrong = await self._distractors.find(fact, _WRONG_CHOICES)
        if len(wrong) < _FEWEST_WRONG_CHOICES:
            raise RejectedError("too few choices are certainly wrong")
        # One case for all, so that a capital does not mark the key.
        key, *wrong = map(capitalised, [fact.key, *wrong])
        return [key, *wrong], key

    def _opposite(self, fact: Fact) -> str | None:
        is_prose = self._english and fact.is_sentence
        return statements.reversed_claim(fact.statement) if is_prose else None

    async def _falsehood(self, fact: Fact) -> str:
        if opposite := self._opposite(fact):
            return opposite
        wrong = await self._distractors.find(fact, 1)
        if not wrong:
            raise RejectedError("no change is certain to make it false")
        if self._english and (article := re.search(r"\b([Aa])n? $", fact.before)):
            start = fact.before[: article.end(1)] + "n" * (wrong[0][0].lower() in "aeiou")
            return f"{start} {wrong[0]}{fact.after}"
        return fact.filled(wrong[0])

    async def _worded(self, fact: Fact) -> str:
        question = await self._model.question(fact)
        if self._model.mock:
            return question
        if fault := _fault(question, fact, self._english):
            raise RejectedError(fault)
        answer = await self._model.answer(question, fact.statement)
        # Repeating the whole statement would contain any key.
        if not mentions(answer, fact.key) or len(stems(answer) - stems(fact.key)) > 1:
            raise RejectedError(f"read back, the answer was {answer!r}")
        return question


def _fault(question: str, fact: Fact, english: bool) -> str | None:
    rest = f"{fact.before} {fact.after}"
    if not re.fullmatch(r"[^?？؟_]+[?？؟]", question) or length(question) < 4:
        return "it is not one question"
    if english and not _ASKS.search(question):
        return "it does not ask for a thing"
    if (stems(fact.key) - stems(rest)) & stems(question):
        return "it gives the answer away"
    if english and statements.LEANS_ON_CONTEXT.search(question):
        return "it needs the slide"
    if len(stems(question) - stems(rest) - _ASKING) > 1:
        return "it adds to what the slide says"
    if shared(rest, question) < 0.6 and len(stems(question) & stems(rest)) < 5:
        return "it leaves out too much to have one answer"
    return None
