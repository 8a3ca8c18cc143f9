"""Statements from the slides, each with the words in it that can be a key."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from itertools import pairwise, product
from typing import Literal

from aiprof.agent.quiz import grammar, statements
from aiprof.agent.quiz.material import Material, SourceSlide
from aiprof.agent.quiz.words import (
    FUNCTION_WORDS,
    capitalised,
    hints_at,
    length,
    mentions,
    script,
    shared,
    stems,
)
from aiprof.decks.words import UNSPACED, fold, is_unspaced, language
from aiprof.documents import Cycle, Process, Table, Timeline
from aiprof.documents.maths import split_maths
from aiprof.documents.quiz import BLANK, wording

_LONGEST_KEY_WORDS = 4
# On the Zipf scale, where "energy" is 5.2 and "glucose" 3.6. Commoner words make poor keys.
_EVERYDAY_WORD = 5.0
_LEAST_WORTH, _LEAST_EXCLUSIVE_WORTH = 0.9, 1.4
_YEAR = re.compile(r"(?:1\d|20)\d\d")
_LABELLED = re.compile(r"([^:：]{2,45}?)(?:\s*[:：]\s*|\s+[–—]\s+)(\D.{8,})")
_DEFINES = re.compile(
    r" (?:(?:is|are) (?=an? |the |when )|means? |refers? to |(?:is|are) defined as )"
)
_NAMES = re.compile(r"\b(?:called|known as|named|termed) (?:an? |the )?[\"“]?$")
_IS_CALLED = re.compile(r"([^,]+) (?:is|are) (?:called|known as) (?:an? |the )?")
_AFTER_PREPOSITION = re.compile(
    r"\b(?:[Ww]hen|by|with|from|into|in|of|through|as|at)(?: an?| the| its| their)? $"
)
_LIST_BEFORE = re.compile(r"\b(?:and|or) (?:an? |the )?$")
_LIST_AFTER = re.compile(
    r",(?: [\w-]+){0,3}(?:,| and | or )| (?:and|or) (?!\w+(?:s|ed) (?!of |in ))"
)
_NOT_A_TOPIC = re.compile(r"[?“\"]|\b(?:what|why|how|you|we)\b", re.IGNORECASE)
_GLOSS = re.compile(r"\s*[(（]")
_NOT_A_TERM = re.compile(r"[\d$=(),]|^(?:step|fact|mock|part|fun|did)\b", re.IGNORECASE)

Sort = Literal["term", "name", "year", "number"]


@dataclass(frozen=True)
class Fact:
    slide: int
    before: str
    key: str
    after: str
    # How good a question it would make.
    worth: float
    sort: Sort = "term"
    _: KW_ONLY
    # Whether the statement picks out its key, so that another word would make it false.
    exclusive: bool = False
    # Whether the key is at least the best answer, though another might be argued for.
    best_answer: bool = False
    # What the key means, if the statement defines it.
    definition: str = ""
    # Wrong answers that the slide itself supplies.
    rivals: tuple[str, ...] = ()
    # False for a row of a table or a line of a glossary.
    is_sentence: bool = True
    # The title is printed above the questions, so would give this key away.
    in_title: bool = False
    # The slide's title, where the statement needs it.
    topic: str = ""

    @property
    def statement(self) -> str:
        return self.filled(self.key)

    @property
    def gapped(self) -> str:
        # "An ____" would tell the first letter.
        return re.sub(r"\b([Aa])n $", r"\1(n) ", self.before) + BLANK + self.after

    def filled(self, words: str) -> str:
        return capitalised(self.before + words + self.after)


def find_facts(material: Material, *, any_words: bool = False) -> list[Fact]:
    """`any_words` skips English grammar, which placeholder text does not have."""
    finder = _Finder(material, any_words)
    facts = (_with_topic(fact, slide) for slide in material.slides for fact in finder.on(slide))
    return [
        replace(fact, in_title=not any_words and hints_at(material.title, fact.key))
        for fact in facts
        if fact.worth >= _LEAST_WORTH and not mentions(f"{fact.before} {fact.after}", fact.key)
    ]


def _with_topic(fact: Fact, slide: SourceSlide) -> Fact:
    title = slide.title
    adds_something = shared(title, fact.statement) < 0.5 and not shared(fact.key, title)
    is_a_topic = (
        0 < length(title) <= 7 and not _NOT_A_TOPIC.search(title) and not statements.is_vague(title)
    )
    return (
        replace(fact, topic=title) if slide.is_lecture and adds_something and is_a_topic else fact
    )


class _Finder:
    def __init__(self, material: Material, any_words: bool):
        self._material = material
        self._english = material.is_english and not any_words
        self._any_words = any_words
        self._language = language(material.language)
        self._headings = " ".join(slide.title for slide in material.slides)
        prose = [line for slide in material.slides for line in slide.lines]
        self._script = script(" ".join([self._headings, *prose]))
        self._text = fold(" ".join(slide.text for slide in material.slides))
        self._uses = Counter(stem for line in prose for stem in stems(line))
        self._labels = Counter(m[1] for line in prose if (m := _LABELLED.fullmatch(line)))

    def on(self, slide: SourceSlide) -> Iterator[Fact]:
        lines = list(slide.lines)
        match slide.visual:
            case Process(steps=steps) | Cycle(steps=steps):
                lines += steps
                yield from self._order(slide, steps)
            case Timeline() as timeline:
                yield from self._dates(slide.number, timeline)
            case Table() as table:
                yield from self._cells(slide.number, table)
        sentences = [sentence for line in lines for sentence in statements.sentences(line)]
        for sentence in filter(statements.is_clean, statements.with_subjects(sentences)):
            yield from self._in_sentence(slide, sentence)

    def _in_sentence(self, source: SourceSlide, sentence: str) -> Iterator[Fact]:
        slide, labelled = source.number, _LABELLED.fullmatch(sentence)
        if labelled and self._defines(labelled[1], labelled[2], source):
            meaning = labelled[2].rstrip(".。")
            # A word that both sides have is a hint.
            worth = (4 if source.is_glossary else 3.2) - 3 * shared(labelled[1], meaning)
            fact = Fact(slide, "", labelled[1], f": {meaning}", worth, exclusive=True)
            yield replace(fact, definition=meaning, is_sentence=False)
            return
        if labelled and self._english:
            sentence = labelled[2]
        is_cue = source.is_lecture and self._english and not statements.is_definite(sentence)
        if is_cue or not statements.fits(sentence):
            return
        if self._english and statements.stands_alone(sentence):
            yield from self._phrases(slide, sentence.rstrip(".;!") + ".")
        elif not self._english and (self._any_words or statements.seems_whole(sentence)):
            yield from self._rare_words(slide, sentence)

    def _defines(self, term: str, meaning: str, slide: SourceSlide) -> bool:
        """A colon also follows headings, such as "Examples", and opens lists."""
        if not self._is_definition(meaning) or length(term) > _LONGEST_KEY_WORDS:
            return False
        if slide.is_glossary:
            return True
        if slide.is_lecture and (len(stems(meaning)) < 3 or re.search(r" [b-z]$", meaning)):
            return False
        if slide.is_lecture and self._english and grammar.is_order(meaning):
            return False
        items = re.split("[,，、]", meaning)
        is_list = len(items) > 1 and all(length(i) <= 3 or " " not in i.strip() for i in items)
        is_title = all(word[0].isupper() for word in meaning.split() if len(word) > 3)
        is_heading = self._labels[term] > 2 or self._rarity(term) < (0.5 if self._english else 1.2)
        return (
            not (is_list or is_title or is_heading) and length(meaning) > 3 and self._is_term(term)
        )

    def _is_term(self, text: str) -> bool:
        if _NOT_A_TERM.search(text):
            return False
        if not self._english:
            return True
        plain = FUNCTION_WORDS.isdisjoint(set(text.lower().split()) - {"of"})
        is_noun = grammar.is_phrase(text) and not grammar.is_order(text)
        return plain and is_noun and not statements.is_vague(text)

    def _is_definition(self, text: str) -> bool:
        if not 3 <= length(text) <= statements.LONGEST_WORDS or re.search(
            r"[:：;!]|^(?:\S+ ){0,3}\S*=", text
        ):
            return False
        return not (self._english and statements.LEANS_ON_CONTEXT.search(text))

    def _phrases(self, slide: int, sentence: str) -> Iterator[Fact]:
        words = grammar.parse(sentence)
        for phrase in grammar.noun_phrases(words):
            if len(phrase) > 1 and re.search("['’]", phrase[0].text):
                phrase = phrase[1:]
            before, after = sentence[: phrase[0].start], sentence[phrase[-1].end :]
            key = sentence[phrase[0].start : phrase[-1].end]
            whole = before.count("(") == before.count(")") and not after.startswith((" (", "("))
            if whole and len(phrase) < _LONGEST_KEY_WORDS and not re.search(r"['’/.]", key):
                yield self._bare(self._rated(Fact(slide, capitalised(before), key, after, 0)))
        for word, following in pairwise(words):
            before, after = sentence[: word.start], sentence[word.end :]
            is_year = _YEAR.fullmatch(word.text) and re.search(r"\b(?:[Ii]n|[Ss]ince) $", before)
            is_amount = re.fullmatch(r"\d[\d,.]*%?", word.text) and (
                following.role == "noun" or "%" in word.text
            )
            if is_year and following.text not in "–—-":
                yield Fact(
                    slide, capitalised(before), word.text, after, 2.5, "year", exclusive=True
                )
            elif is_amount and re.search(r"[a-z] $", before) and not _YEAR.fullmatch(word.text):
                exclusive = not statements.HEDGED.search(sentence)
                worth = 0 if re.search(r"\b(?:if|you|we)\b", sentence.lower()) else 2
                yield Fact(
                    slide,
                    capitalised(before),
                    word.text,
                    after,
                    worth,
                    "number",
                    exclusive=exclusive,
                )

    def _rated(self, fact: Fact) -> Fact:
        """A sentence is about what it defines or names, and next about its subject."""
        is_subject = fact.before.lower() in ("", "a ", "an ", "the ")
        defines = _DEFINES.match(fact.after) if is_subject else None
        meaning = fact.after[defines.end() :].rstrip(".") if defines else ""
        if fact.after == "." and (named := _IS_CALLED.fullmatch(fact.before)):
            meaning = named[1]
        meaning = meaning if length(meaning) >= 4 else ""
        if meaning or _NAMES.search(fact.before):
            worth = 2.5 + self._rarity(fact.key) - 3 * statements.is_vague(fact.key)
            return replace(fact, worth=worth, exclusive=True, definition=meaning)
        is_name = fact.key.istitle() and bool(fact.before or " " in fact.key)
        in_a_list = bool(_LIST_BEFORE.search(fact.before) or _LIST_AFTER.match(fact.after))
        open_ended = bool(statements.HEDGED.search(fact.statement))
        # "Rate" in "rate of growth" is only part of what is meant.
        is_part = fact.after.startswith(" of ")
        clues = len(stems(fact.before + fact.after))
        rarity = self._rarity(fact.key)
        # Well-known places, such as "Earth", are mostly the setting.
        is_setting = is_name and fact.before.endswith((" in ", " on ")) and rarity < 1.5
        worth = rarity + 0.5 * is_subject + is_name - 2 * is_setting - 0.4 * in_a_list
        worth -= (
            0.8 * open_ended + 1.5 * is_part + 5 * (clues < 3) + 3 * statements.is_vague(fact.key)
        )
        # A verb is often true of other objects too: "ended feudalism", "ended the monarchy".
        is_object = not (is_subject or is_name or _AFTER_PREPOSITION.search(fact.before))
        definite = not (open_ended or in_a_list or is_part) and worth >= _LEAST_EXCLUSIVE_WORTH
        fact = replace(fact, worth=worth, sort="name" if is_name else "term")
        return replace(fact, exclusive=definite and not is_object, best_answer=definite)

    def _bare(self, fact: Fact) -> Fact:
        """Nobody should have to recall the "sweet" of "sweet nectar"."""
        first, _, rest = fact.key.partition(" ")
        is_decoration = rest.islower() and "ADJ" in grammar.parts_of_speech(first)
        is_term = fact.definition or self._text.count(fold(fact.key)) > 1
        if is_decoration and not is_term and self._rarity(rest) > max(self._rarity(first), 1):
            return replace(fact, before=capitalised(f"{fact.before}{first} "), key=rest)
        return fact

    def _rarity(self, key: str) -> float:
        """Rare words that the lesson dwells on are its terms."""
        rarest = min(map(self._language.frequency, self._language.words(key)), default=9)
        dwelt_on = min((self._uses[stem] for stem in stems(key)), default=0) > 1
        in_heading = mentions(self._headings, key)
        # Everyday words can make a term together, as in "central bank".
        is_compound = " " in key and self._text.count(fold(key)) > 1
        rarity = min(_EVERYDAY_WORD - rarest + is_compound, 1.5)
        return rarity + 0.6 * dwelt_on + 0.8 * in_heading

    def _rare_words(self, slide: int, sentence: str) -> Iterator[Fact]:
        prose = " ".join(span.text for span in split_maths(sentence) if not span.is_maths)
        for word in dict.fromkeys(self._language.words(prose)):
            edge = "" if is_unspaced(word) else rf"[^\W{UNSPACED}]|[-'’\\]"
            pattern = rf"(?<!{edge}){re.escape(word)}(?!{edge})" if edge else re.escape(word)
            found = re.search(pattern, sentence, re.IGNORECASE)
            long_enough = len(word) >= (2 if is_unspaced(word) else 4)
            is_native = script(word) == script(sentence) == self._script
            # A translation in brackets would give it away.
            if found and long_enough and is_native and not _GLOSS.match(sentence, found.end()):
                worth = max(self._rarity(word), _LEAST_WORTH * self._any_words)
                before, after = sentence[: found.start()], sentence[found.end() :]
                yield Fact(slide, before, found[0], after, worth, exclusive=worth > 1.5)

    def _order(self, slide: SourceSlide, steps: list[str]) -> Iterator[Fact]:
        names = [re.split("[:：]", step)[0].strip(" .") for step in steps]
        if self._english and len(set(names)) == len(names) and max(map(length, names)) <= 7:
            for name, following in pairwise(names):
                before = f"In “{slide.title}”, the step right after “{name}” is "
                rivals = tuple(other for other in names if other not in (name, following))
                worth = 2 if length(following) <= _LONGEST_KEY_WORDS else 0
                fact = Fact(slide.number, before, following, ".", worth, exclusive=True)
                yield replace(fact, rivals=rivals, is_sentence=False)

    def _dates(self, slide: int, timeline: Timeline) -> Iterator[Fact]:
        label = wording(self._material.language).date
        dates = [event.when for event in timeline.events]
        for event in timeline.events:
            if re.search(r"\d{3}", event.when) and self._is_definition(event.what):
                before = f"{event.what.rstrip('.。')}. {label}: "
                sort: Sort = "year" if _YEAR.fullmatch(event.when) else "term"
                rivals = tuple(date for date in dates if date != event.when)
                fact = Fact(slide, before, event.when, "", 3, sort, exclusive=True)
                yield replace(fact, rivals=rivals, is_sentence=False)

    def _cells(self, slide: int, table: Table) -> Iterator[Fact]:
        width = len(table.header)
        grid = [table.header, *(row for row in table.rows if len(row) == width)]
        # Under a blank or general corner, the things compared are the columns.
        if width and (not table.header[0].strip() or statements.is_vague(table.header[0])):
            grid = [list(column) for column in zip(*grid, strict=True)]
        aspects, *things = grid
        for thing, column in product(things, range(1, len(aspects))):
            cell = thing[column].strip()
            others = (other[column].strip() for other in things)
            rivals = tuple(other for other in others if other and fold(other) != fold(cell))
            if thing[0] and aspects[column] and rivals and 0 < length(cell) <= _LONGEST_KEY_WORDS:
                fact = Fact(slide, f"{thing[0]} – {aspects[column]}: ", cell, "", 1.8)
                yield replace(fact, exclusive=True, rivals=rivals, is_sentence=False)
