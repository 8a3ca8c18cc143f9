from unittest.mock import AsyncMock

import pytest

from aiprof.agent.professor.answering.request import Act, Request
from aiprof.decks import DeckLibrary
from aiprof.decks.search.result import Hit, SearchResult

ERUPTED = "Pinatubo erupted in 1991."


def last_turn(chat):
    return chat.asked[0].messages[-1].content


@pytest.mark.parametrize(
    ("label", "question", "meant"),
    [
        ("\nSimpler this.", "Huh?", Request(Act.EXPLAIN, points_back=True)),
        ("question 3 8", "Slides 3 and 8?", Request(numbers=("3", "8"))),
        ("simpler 4", "And the fourth slide?", Request(Act.EXPLAIN, numbers=("4",))),
        ("simpler 12", "Explain slide 9", Request(Act.EXPLAIN)),
        ("calculate 7 3", "What is 7 less 3?", Request(Act.SUM)),
        ("simpler " + "9" * 5000, "Explain it", Request(Act.EXPLAIN)),
        ("recap 11", "Go over 11", Request(Act.EXPLAIN, numbers=("11",))),
        ("This is mock output", "What is lava?", Request()),
        ("", "What is lava?", Request()),
    ],
)
def test_a_label_is_read_as_a_request(label, question, meant):
    assert Request.of(label, question) == meant


async def test_a_slide_is_explained_by_its_number(asking):
    answer, chat = await asking("Go over number 3", "Mauna Loa is in Hawaii.", label="simpler 3")
    assert answer.text == "Mauna Loa is in Hawaii. That's on slide 3."
    assert "Slide 3: Shield volcanoes" in last_turn(chat) and "Pinatubo" not in last_turn(chat)


async def test_a_sentence_in_other_words_rests_on_the_nearest_in_meaning(
    asking, professor, monkeypatch
):
    last = professor.deck.reading(3).blocks[-1].text
    found = SearchResult([Hit(3, [3], 1, [last])], in_deck=True, question="")
    monkeypatch.setattr(DeckLibrary, "search", AsyncMock(return_value=found))
    answer, _ = await asking("And 3?", "None that still erupts is bigger.", label="simpler 3")
    assert [quotation.quote for quotation in answer.evidence] == [last]


async def test_a_slide_that_the_deck_lacks_is_not_guessed_at(asking):
    answer, chat = await asking("Explain slide 40", label="simpler 40")
    assert (answer.text, chat.asked) == ("This lecture has no slide 40.", [])


@pytest.mark.parametrize("label", ["question 3 4", "question this previous"])
async def test_two_slides_are_compared(asking, label):
    replies = "It is a volcano. It is old.", "It erupted in 1985."
    answer, chat = await asking("How do 3 and 4 differ?", *replies, slide=4, label=label)
    assert sorted("Pinatubo" in each.messages[-1].content for each in chat.asked) == [False, True]
    assert answer.text.startswith("It is a volcano. The slide says: ")
    assert {quotation.slide for quotation in answer.evidence} == {3, 4}


async def test_a_follow_up_has_the_last_turn_and_a_new_question_does_not(asking):
    earlier, _ = await asking("When did Pinatubo erupt?", ERUPTED)
    answer, chat = await asking("How big?", "It reached 6.", label="more", earlier=earlier)
    turns = [message.content for message in chat.asked[0].messages[-3:-1]]
    assert (turns, answer.slide) == (["Question: When did Pinatubo erupt?", ERUPTED], 4)
    answer, chat = await asking("Where is Mauna Loa?", "It is in Hawaii.", earlier=earlier)
    assert answer.slide == 3 and ERUPTED not in str(chat.asked[0].messages)


async def test_a_mistake_is_called_one_only_if_the_checker_agrees(asking):
    reply = f"Correction: {ERUPTED}"
    answer, _ = await asking("Why did Pinatubo erupt in 1985?", reply, slide=4)
    assert answer.text == f"Not quite. {ERUPTED}"
    answer, _ = await asking("When did Pinatubo erupt?", reply, slide=4)
    assert answer.text == ERUPTED


async def test_a_question_that_its_slide_contradicts_is_put_with_a_warning(asking):
    answer, chat = await asking(
        "Why had Pinatubo reached 6 in 1985?", f"Corrección: {ERUPTED}", slide=4
    )
    assert "may be mistaken" in last_turn(chat) and answer.text == f"Not quite. {ERUPTED}"
    _, chat = await asking("Why had Pinatubo reached 6 in 1991?", ERUPTED, slide=4)
    assert "may be mistaken" not in last_turn(chat)


async def test_a_lead_in_that_no_slide_supports_does_not_end_the_answer(asking):
    answer, _ = await asking("When did Pinatubo erupt?", f"Oh, kettle. {ERUPTED}", slide=4)
    assert answer.text == ERUPTED


async def test_simplifying_nothing_in_the_deck_means_the_slide_only_if_the_answer_does(asking):
    answer, _ = await asking("Plain English, please", ERUPTED, slide=4, label="simpler")
    assert (answer.text, answer.in_deck) == (ERUPTED, True)
    replies = ["A kettle has an element."] * 2
    answer, _ = await asking("Explain toasters simply", *replies, slide=4, label="simpler")
    assert not answer.in_deck


async def test_a_formula_that_the_slide_lacks_is_not_spoken(asking):
    answer, _ = await asking("When did Pinatubo erupt?", "Pinatubo erupted in 1900 + 91.", slide=4)
    assert "1900" not in answer.text


async def test_a_follow_up_that_was_not_labelled_as_one_has_the_last_turn(asking):
    earlier, _ = await asking("When did Pinatubo erupt?", ERUPTED)
    answer, chat = await asking("Truly?", ERUPTED, earlier=earlier)
    assert chat.asked[0].messages[-2].content == ERUPTED and answer.slide == 4


async def test_an_example_that_no_slide_gives_is_called_the_professors_own(asking):
    about = {"slide": 2, "label": "example this"}
    answer, _ = await asking("Such as?", "Think of steam in a kettle.", **about)
    assert answer.text == "Here is an example of my own. Think of steam in a kettle."
    answer, _ = await asking("Such as?", "A kettle boils at 70 degrees.", **about)
    assert "kettle" not in answer.text


async def test_no_example_is_made_up_of_what_the_deck_lacks(asking):
    answer, _ = await asking("An example of an appliance?", "A kettle is one.", label="example")
    assert "kettle" not in answer.text and not answer.in_deck


async def test_summing_up_stops_at_the_slide_in_view(asking):
    answer, chat = await asking("Where are we?", "Magma rises.", slide=3, label="recap")
    assert answer.text.startswith("So far we have covered: ") and "Shield volcanoes" in answer.text
    assert "eruptions" not in answer.text + last_turn(chat) and answer.slide == 3
    answer, _ = await asking("What is today about?", label="overview")
    assert "Measuring eruptions" in answer.text and answer.in_deck


async def test_nonsense_gets_a_question_back_unless_the_deck_answers_it(asking):
    answer, _ = await asking("the um purple of the", label="nonsense")
    assert answer.text == "I didn't follow that. Could you put it another way?"
    answer, _ = await asking("Pinatubo when", ERUPTED, slide=4, label="nonsense")
    assert answer.text == ERUPTED


@pytest.mark.parametrize(("label", "then"), [("go", "stay"), ("question", "return")])
async def test_the_lecture_goes_on_from_a_part_that_was_asked_for(asking, label, then):
    answer, _ = await asking("Skip to Pinatubo", ERUPTED, label=label)
    assert (answer.slide, answer.next) == (4, then)


async def test_a_slide_that_is_not_there_does_not_move_the_lecture(asking):
    answer, _ = await asking("Onward to number 40", label="go 40")
    assert (answer.text, answer.next) == ("This lecture has no slide 40.", "return")


async def test_a_hint_with_no_question_open_explains_the_slide(asking):
    answer, _ = await asking("No idea", ERUPTED, slide=4, label="hint")
    assert (answer.text, answer.wants_hint) == (ERUPTED, False)


AGO = "How many years before 2024 was it that Pinatubo reached 6?"
SETUP = {"formula": "age = now - year", "values": "now = 2024, year = 1991", "unit": "years"}


async def test_code_works_a_sum_out_on_the_board(asking):
    answer, _ = await asking(AGO, SETUP, slide=4, label="calculate")
    assert answer.text == (
        "The formula is age = now − year. From the slide, I take year = 1991. "
        "With the values, that is 2024 − 1991. So age = 33 years."
    )
    board = [a.args["latex"] for line in answer.lines for a in line.actions if "latex" in a.args]
    assert board[2:] == ["2024 - 1991", r"\text{age} = 33"]
    assert answer.evidence[0].slide == 4


async def test_a_sum_that_was_taken_for_a_fact_is_worked_out_too(asking):
    answer, _ = await asking(AGO, "Pinatubo erupted 1986 years before.", SETUP, slide=4)
    assert answer.text.endswith("33 years.")


@pytest.mark.parametrize("values", ["year = 1991", "now = 2030, year = 1991"])
async def test_a_value_that_nobody_gave_is_asked_for(asking, values):
    question = "How long before my birth did Pinatubo erupt?"
    answer, _ = await asking(question, SETUP | {"values": values}, label="calculate")
    assert answer.text == "I need more to work that out. What is the value of: now?"


async def test_the_value_that_was_asked_for_completes_the_sum(asking):
    question = "How long before my birth did Pinatubo erupt?"
    earlier, _ = await asking(
        question, SETUP | {"values": "year = 1991"}, slide=4, label="calculate"
    )
    answer, chat = await asking("It is 2024", SETUP, label="calculate this", earlier=earlier)
    assert question in last_turn(chat) and "age = 33" in answer.text
