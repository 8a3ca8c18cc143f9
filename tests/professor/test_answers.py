import pytest

from aiprof.agent.professor.answering.locating import Place, Situation, locate, searched
from aiprof.agent.professor.answering.request import Request
from aiprof.core import ServiceError
from aiprof.core.files import write_json
from aiprof.decks import Hit, SearchResult
from aiprof.decks.deck import reading_path
from aiprof.inference import Budget, Priority, ScriptedChat
from tests.checking import broken, judging
from tests.lectures import VOLCANOES
from tests.professor.fakes import Lecturer, Tutor, deck_of, professor_in

PINATUBO = "When did Pinatubo erupt, and what VEI was reached?"
QUOTED = "The slide says: Pinatubo, in 1991, reached 6."


async def test_an_answer_names_its_slide_and_keeps_to_two_sentences(asking):
    answer, _ = await asking(
        PINATUBO, "Pinatubo erupted in 1991, and it reached 6. It was big. It was loud."
    )
    assert [line.text for line in answer.lines] == [
        "Pinatubo erupted in 1991, and it reached 6.",
        "It was big.",
        "That's on slide 4.",
    ]
    assert answer.lines[0].actions[0].args == {"slide": 4}
    assert (answer.slide, answer.in_deck) == (4, True)


async def test_a_sentence_that_fails_is_asked_for_again_and_then_gives_way(asking):
    answer, _ = await asking(PINATUBO, "In 1986.", "It erupted in 1991.", slide=4)
    assert answer.text == "It erupted in 1991."
    answer, chat = await asking(PINATUBO, "In 1986.", "In 1985.", "In 1991.", slide=4)
    assert (answer.text, len(chat.asked)) == (QUOTED, 2)


async def test_no_part_of_a_sentence_that_fails_is_spoken(asking):
    reply = "Pinatubo erupted in 1991. Its last great eruption was in 1985."
    answer, _ = await asking(PINATUBO, reply, slide=4)
    assert answer.text == "Pinatubo erupted in 1991."


@pytest.mark.parametrize("useless", ["VEI", "What does VEI stand for?", "No.", ""])
async def test_a_reply_that_only_hands_the_question_back_gives_way_to_the_slide(asking, useless):
    answer, _ = await asking("What does VEI stand for?", useless, useless, slide=4)
    assert answer.text.startswith("The slide says: ") and "Explosivity Index" in answer.text


@pytest.mark.parametrize("reply", ["Mozart wrote it in 1986.", "Unknown."])
async def test_nothing_is_recalled_for_a_question_beyond_the_deck(asking, reply):
    answer, _ = await asking("Who composed Figaro's wedding opera?", reply, slide=2)
    assert (answer.in_deck, answer.slide, answer.evidence) == (False, 2, [])
    (line,) = answer.lines
    assert line.stock and line.text.startswith("This lecture doesn't cover that")


async def test_a_server_that_died_is_asked_once_more(professor, tmp_path):
    chat = ScriptedChat([ServiceError("It stopped."), "question", "In 1991."])
    answer = await professor_in(tmp_path, professor=chat).ask(PINATUBO)
    assert answer.text.startswith("In 1991.") and "asked again" in answer.notice
    chat = ScriptedChat([ServiceError("It stopped."), ServiceError("It is still down.")])
    with pytest.raises(ServiceError, match="still down"):
        await professor_in(tmp_path, professor=chat).ask(PINATUBO)


def add_figure(professor, slide, description):
    reading = professor.deck.reading(slide).model_dump()
    reading["figures"] = [{"box": [0.5, 0.5, 1, 1], "description": description}]
    write_json(reading_path(professor.deck.folder, slide), reading)


async def test_a_picture_is_looked_at_only_when_no_quotation_answers(asking, professor):
    add_figure(professor, 3, "line chart")
    about = {"slide": 3, "label": "picture this"}
    answer, _ = await asking("Where is it?", "Mauna Loa is in Hawaii.", **about)
    assert answer.text == "Mauna Loa is in Hawaii."
    answer, chat = await asking("What does the red line do?", "It fell in 1986.", **about)
    assert answer.lines[0].actions[0].args["box"] == [0.5, 0.5, 1, 1]
    assert "picture" in answer.lines[-1].text and "1986" not in answer.text
    assert not answer.evidence
    assert not any("climbs" in asked.messages[-1].content for asked in chat.asked)


async def test_a_capable_model_chooses_its_actions_and_is_checked_too(asking):
    back = {"say": "Basalt flows far.", "actions": [{"tool": "prev_slide"}]}
    about = {"label": "simpler this", "writes_actions": True}
    answer, chat = await asking("What?", {"lines": [back], "next": "stay"}, slide=3, **about)
    assert (answer.text, answer.slide, answer.next) == ("Basalt flows far.", 2, "stay")
    assert chat.asked[0].schema
    false = {"lines": [{"say": "Pinatubo reached 6 in 1985."}]}
    answer, _ = await asking(PINATUBO, false, false, slide=4, **about)
    assert answer.text == QUOTED


async def test_a_question_in_chinese_is_to_be_answered_in_chinese(asking):
    answer, chat = await asking("这一页讲什么？", "讲岩浆。", slide=2, label="simpler this")
    assert chat.asked[0].messages[-1].content.endswith("请用中文回答。")
    assert answer.text == "讲岩浆。"


class Ranking:
    def __init__(self, *hits, notice=""):
        self.hits, self.notice = list(hits), notice

    async def search(self, deck, question, **options):
        return SearchResult(self.hits, True, question, self.notice)


async def test_a_table_of_contents_gives_way_to_the_slide_that_teaches(tmp_path):
    deck = deck_of(tmp_path, ("Outline", ["Lava"]), ("Flows", ["Lava cools into basalt"]))
    ranking = Ranking(Hit(1, [1], 0.6, []), Hit(2, [2], 0.5, []))
    assert (await searched(ranking, deck, "What is lava?", 1, wait=True)).slide == 2


async def test_the_end_of_a_long_slide_is_shown_when_it_is_asked_about(tmp_path):
    lines = [f"Country number {n} sold timber, grain and a little salt abroad" for n in range(20)]
    deck = deck_of(tmp_path, ("Trade", [*lines, "Zambia exported 9 billion"]))
    question = "On slide 1, how much did Zambia export?"
    request, found = Request(numbers=("1",)), Place(question, ((1, ()),))
    place = await locate(None, deck, question, request, Situation(1), found, wait=True)
    assert place.passages[0] == "Zambia exported 9 billion"


async def test_the_models_budget_sets_what_it_reads_and_writes(professor, tmp_path):
    chat = Tutor("In 1991.")
    chat.budget = Budget(prompt_tokens=500, waiting_tokens=12, reply_tokens=40)
    await professor_in(tmp_path, professor=chat).ask(PINATUBO)
    (request,) = chat.asked
    assert (request.max_tokens, request.temperature) == (40, None)
    shown = [line in request.messages[-1].content for line in VOLCANOES[3][1]]
    assert sum(shown) == 1 < len(shown)


@pytest.mark.parametrize("reads_ahead", [True, False])
async def test_only_a_model_that_keeps_a_prompt_is_sent_one_early(professor, tmp_path, reads_ahead):
    chat = ScriptedChat(lambda request: "")
    chat.reads_ahead = reads_ahead
    await professor_in(tmp_path, professor=chat).answerer.read_ahead(2, Priority.QUESTION)
    assert bool(chat.requests) == reads_ahead


async def test_a_students_false_premise_is_never_evidence(professor, tmp_path):
    checker, chat = judging(), Tutor("It erupted in 1991.")
    asked = professor_in(tmp_path, professor=chat, checker=checker)
    answer = await asked.ask("Why did Pinatubo erupt in 1985?", 4)
    assert {("1991" in read, "1985" in read) for read, _ in checker.pairs} == {(True, False)}
    assert answer.notice == ""


async def test_nothing_unchecked_is_said_when_the_checker_fails(professor, tmp_path):
    chat = Tutor("It was in 1985. It reached 6.")
    answer = await professor_in(tmp_path, professor=chat, checker=broken()).ask(PINATUBO, 4)
    assert answer.text == QUOTED and len(chat.asked) == 1
    assert answer.notice.endswith("keeps to the slide's words. The checker crashed.")


async def test_unchecked_narration_is_kept_only_until_there_is_a_checker(professor, tmp_path):
    async def narrated(**checker):
        chat = Lecturer()
        teacher = professor_in(tmp_path, professor=chat, **checker)
        with teacher.script.beat(2, teacher.new_trace()) as beat:
            said = " ".join([line.text async for _, line in beat.follow()])
        return "middle" in said, bool(chat.requests)

    strict = judging(contradicted=["middle"])
    assert [await narrated(), await narrated()] == [(True, True), (True, False)]
    assert [await narrated(checker=strict), await narrated()] == [(False, True), (False, False)]


async def test_only_the_slides_own_words_are_quoted(asking, professor):
    add_figure(professor, 4, "dots in orange")
    answer, _ = await asking("Why the orange dots?", "In 1985.", slide=4, label="simpler this")
    assert "The slide says: " in answer.text and "orange" not in answer.text


async def test_a_line_that_has_little_to_do_with_the_question_is_not_quoted(asking):
    reply = "A kettle is used for eruptions."
    answer, _ = await asking("Who began measuring eruptions?", reply, reply)
    assert answer.text.startswith("I couldn't confirm") and answer.text.endswith("is slide 4.")
    assert (answer.slide, answer.evidence) == (4, [])


async def test_a_long_plea_for_help_is_about_its_own_subject(asking):
    plea = "I am stuck on when Pinatubo erupted, so what can I do?"
    answer, _ = await asking(plea, "Pinatubo erupted in 1991.", slide=2, label="hint")
    assert (answer.slide, answer.in_deck) == (4, True)


async def test_what_was_taken_for_nonsense_gets_its_second_try(asking):
    replies = "Pinatubo reached 6 in 1986.", "Pinatubo erupted in 1991."
    answer, _ = await asking(PINATUBO, *replies, slide=4, label="nonsense")
    assert answer.text == replies[1]


async def test_the_models_own_arithmetic_is_never_spoken(asking):
    reply = "Pinatubo erupted 33 years ago."
    answer, _ = await asking("How long ago did Pinatubo erupt?", *[reply] * 4, slide=4)
    assert answer.text == QUOTED


async def test_a_bare_denial_is_followed_by_what_the_slide_says(asking):
    answer, _ = await asking("Why was Pinatubo small?", "Pinatubo was not small.", slide=4)
    assert answer.text == f"Pinatubo was not small. {QUOTED}"


async def test_a_name_alone_is_checked_as_an_answer_to_the_question(asking):
    answer, _ = await asking("Which volcano erupted in 1986?", "Pinatubo.", "Pinatubo.", slide=4)
    assert not any(line.checked for line in answer.lines)
    answer, _ = await asking("Which volcano erupted in 1991?", "Pinatubo.", slide=4)
    assert answer.text == "Pinatubo."


async def test_a_second_part_that_fails_is_answered_in_the_slides_words(asking):
    reply = "Mauna Loa is a shield volcano in Hawaii. Pinatubo reached 6 in 1986."
    answer, _ = await asking("Where is Mauna Loa, and what had Pinatubo reached?", reply, slide=3)
    assert answer.text == f"Mauna Loa is a shield volcano in Hawaii. {QUOTED}"
