"""The slide for a problem that code has set and solved."""

from aiprof.agent.arithmetic.problem import Problem
from aiprof.agent.lesson.writer import Writer
from aiprof.documents import Slide


def worked_example(writer: Writer, problems: tuple[Problem, ...]) -> Slide:
    problem, *others = problems
    watch = problem.mistake and writer.phrase(
        "mistake", mistake=problem.mistake, wrong=problem.distractors[0]
    )
    note = writer.note(
        say=writer.phrase("example_say"),
        ask=" ".join(f"{other.question} ({other.answer})" for other in others),
        watch=watch,
    )
    return Slide(
        title=": ".join(filter(None, [writer.phrase("example"), problem.name])),
        kind="example",
        lead=problem.question,
        bullets=list(problem.steps),
        visual=problem.visual,
        takeaway=f"{writer.phrase('answer')}: {problem.answer}",
        speaker_note=note,
    )
