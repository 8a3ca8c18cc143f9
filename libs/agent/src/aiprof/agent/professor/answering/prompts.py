"""What the model is shown for a question. The stable part comes first, so that it is read once."""

from collections.abc import Sequence

from aiprof.agent.professor.answering.answer import Exchange
from aiprof.agent.professor.prompting.quoting import inert, quoted
from aiprof.agent.skills import Skill
from aiprof.inference import ChatBackend, Message


def understanding(skill: Skill, question: str) -> list[Message]:
    task, samples = skill.with_samples("Request")
    return [Message("system", task), *samples, Message("user", inert(question))]


def from_slides(skill: Skill, chat: ChatBackend) -> list[Message]:
    """How an answer's prompt begins when a few slides come with the question."""
    if chat.writes_actions:
        return tutor(skill, chat)
    task, samples = skill.with_samples("Slides")
    return [Message("system", task), *samples]


def tutor(
    skill: Skill, chat: ChatBackend, deck_lines: Sequence[str] = (), document: str = ""
) -> list[Message]:
    """Sample turns would be a second deck, so this has its samples in a list."""
    role, _, task = skill.section("Tutor").partition("\n\n")
    return [
        Message("system", f"{role}\n{quoted(deck_lines)}" if deck_lines else role),
        Message("user", f"{task}\n\n{skill.section('Tools')}" if chat.writes_actions else task),
        Message("assistant", "Ready.", ends_preamble=True, document=document),
    ]


def asking(
    opening: Sequence[Message],
    shown: Sequence[Sequence[str]],
    question: str,
    *,
    just_said: str = "",
    earlier: Exchange | None = None,
) -> list[Message]:
    """Each of `shown` is a slide's title and lines."""
    turns = []
    if earlier:
        turns.append(Message("user", f"Question: {inert(earlier.question)}"))
        turns.append(Message("assistant", inert(earlier.answer)))
    said = [f"You have just said: {inert(just_said)}"] if just_said else []
    lines = [line for title, *body in shown for line in (f"# {title}", *body)]
    parts = [*([quoted(lines)] if lines else []), *said, f"Question: {inert(question)}"]
    return [*opening, *turns, Message("user", "\n".join(parts))]


def setting_up(skill: Skill, shown: Sequence[str], question: str) -> list[Message]:
    task, samples = skill.with_samples("Sum")
    asked = Message("user", f"{quoted(shown)}\n{inert(question)}")
    return [Message("system", task), *samples, asked]


def fixed_prompts(skill: Skill, chat: ChatBackend) -> list[list[Message]]:
    """Each is the same for every deck but for its last turn, so a machine reads it once."""
    answering = asking(from_slides(skill, chat), [], "")
    return [understanding(skill, ""), answering, setting_up(skill, [], "")]
