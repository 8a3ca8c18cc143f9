import csv
import io
import random
import unicodedata
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aiprof.decks import (
    AskedQuestion,
    Deck,
    IndexEntry,
    Manifest,
    Paraphrases,
    group_questions,
    questions_csv,
)
from aiprof.inference import Models


def asked(text, slide=1, in_deck=True):
    return AskedQuestion(text, slide, 1, in_deck, date(2026, 3, 1))


def groups_of(*texts):
    [slide] = group_questions(map(asked, texts)).slides
    return slide.groups


def deck(title="Magma", language="en"):
    entry = IndexEntry(slide=1, pages=[1], title=title, summary="")
    return Deck(None, Manifest(id="", title="", language=language, page_count=1, index=[entry]))


def sheet(questions, title="Magma"):
    return questions_csv(group_questions(questions), deck(title))


def test_the_most_asked_come_first_and_the_unanswered_apart():
    texts = ["Why flip it?", "What is a kernel?", "what is a kernel", "What is a kernel?"]
    others = [asked("What is a kernel?", 2), asked("Is it on the exam?", 2, in_deck=False)]
    overview = group_questions([*others, *(asked(text, 7) for text in texts)])
    assert [(slide.slide, slide.count) for slide in overview.slides] == [(7, 4), (2, 1)]
    wordings = [group.wordings for group in overview.slides[0].groups]
    assert wordings == [[("What is a kernel?", 3)], [("Why flip it?", 1)]]
    assert [group.text for group in overview.unanswered] == ["Is it on the exam?"]


@pytest.mark.parametrize(
    "texts",
    [
        ("What is a kernel?", "Sorry, I don't understand kernels", "what does kernel mean"),
        ("What's the difference between magma and lava?", "difference between lava and magma"),
        ("¿Por qué sube el magma?", "por qué el magma sube"),
        ("マグマと溶岩の違いは何ですか", "マグマと溶岩の違いは何？"),
        ("Why do we flip the kernel?", "why is the kernel flipped"),
        ("Why?", "WHY"),
    ],
)
def test_one_question_in_other_words_is_one_group(texts):
    assert [group.count for group in groups_of(*texts)] == [len(texts)]


@pytest.mark.parametrize(
    "texts",
    [
        ("What is magma?", "What is lava?", "Why does magma rise?", "Why does magma sink?"),
        ("What is the real interest rate?", "What is the nominal interest rate?"),
        ("Why is the kernel size odd?", "What size of kernel should I use?"),
        ("Will this be on the exam?", "When is the exam?"),
        ("Why?", "How?", "???", "🤔"),
    ],
)
def test_other_questions_stay_apart(texts):
    assert len(groups_of(*texts)) == len(texts)


def test_thousands_of_questions_are_each_counted_once_in_any_order():
    dice, words = random.Random(0), [f"term{number}" for number in range(60)]
    texts = [" ".join(dice.sample(words, dice.randint(1, 6))) for _ in range(2000)]
    one, other = ([(g.text, g.count) for g in groups_of(*order)] for order in (texts, texts[::-1]))
    assert one == other and sum(count for _, count in one) == len(texts)


async def test_grouping_loads_no_model():
    overview = group_questions(map(asked, ["How hot is magma?", "What temperature is magma?"]))
    async with Models("smallest") as models:
        assert await Paraphrases(models).joined(overview, deck()) == overview
        assert {status.state for status in models.status()} == {"idle"}


@pytest.mark.models
async def test_a_loaded_model_joins_english_paraphrases():
    apart = ["Why does magma rise?", "ลาวาคืออะไร", "ข้อสอบยากไหม"]
    overview = group_questions(
        map(asked, ["How hot is magma?", "What temperature is magma?", *apart])
    )
    async with Models("smallest") as models:
        await models.embedding()
        [slide] = (await Paraphrases(models).joined(overview, deck())).slides
        assert await Paraphrases(models).joined(overview, deck(language="th")) == overview
    assert [group.count for group in slide.groups] == [2, 1, 1, 1]
    assert slide.groups[0].text == "How hot is magma?"


def test_the_csv_has_a_row_for_each_question_and_opens_as_utf_8():
    content = sheet([asked('Is 3-2 "one", 火山?'), asked("Exam?", in_deck=False)])
    assert content.startswith(b"\xef\xbb\xbf") and content.endswith(b"\r\n")
    _, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert rows == [
        ["1", "Magma", *['Is 3-2 "one", 火山?'] * 2, "1", "yes", "1", "2026-03-01"],
        ["", "", "Exam?", "Exam?", "1", "no", "1", "2026-03-01"],
    ]


@given(st.text('=+-@＝＋－＠﹦ \t\r\n\u3000\u200b\u2028;,"a', min_size=1, max_size=8))
def test_no_cell_can_run_whichever_separator_splits_it(text):
    content = sheet([asked(text)], title=text).decode("utf-8-sig")
    assert len(content.splitlines()) == 2
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(content), delimiter=separator):
            for cell in row:
                start = unicodedata.normalize("NFKC", cell).lstrip(' "\u200b')
                assert not start.startswith(("=", "+", "-", "@", "\t", "\r"))
