"""The tab's HTML. Every word from a student, a teacher or a deck is escaped here."""

from collections.abc import Collection, Mapping, Sequence
from html import escape

from aiprof.agent.professor import SlideScript
from aiprof.core import Progress
from aiprof.decks import Course, Deck, QuestionGroup, QuestionOverview, SlideQuestions
from aiprof.decks.questions import MOST_QUESTIONS

WELCOME = """<h2>Teach a class with it</h2>
<p>This page opens when you upload a lecture, press “Teach this lesson” on a lesson of yours, or
press “Use it with your class” on the prepared lecture. To come back, open your teacher's link.</p>
<ol class="teacher-steps">
<li><b>Polish it</b>Read what the professor will say, change it, and voice it ahead of time.</li>
<li><b>Share it</b>Your students open one link. They need no account.</li>
<li><b>See what was unclear</b>Read their questions by slide, and make a worksheet on them.</li>
</ol>"""

_NO_QUESTIONS = """<p class="teacher-empty"><b>No questions yet.</b> Send your students their link.
What they ask during the lecture appears here, by slide and with no names.</p>"""
_FULL = f"A course holds {MOST_QUESTIONS:,} questions. Download and delete these to record more."
# The rest of a long list is folded away, and the rest of a very long one is left to the CSV.
_OPEN_GROUPS, _MOST_GROUPS, _MOST_WORDINGS, _MOST_SLIDES = 4, 40, 6, 60


def message(text: str) -> str:
    return f'<p role="status">{escape(text)}</p>' if text else ""


def alert(text: str) -> str:
    return f'<p role="alert" class="teacher-alert">{escape(text)}</p>'


def progress(step: Progress) -> str:
    value = "" if step.fraction is None else f' value="{step.fraction:.2f}"'
    return f'{message(step.message)}<progress aria-label="Progress"{value}></progress>'


def header(course: Course, deck: Deck) -> str:
    students = _link(
        "students",
        "Students' link",
        f"course={course.share_token}",
        "Anyone who has it can take the lecture.",
    )
    teacher = _link(
        "owner",
        "Teacher's link",
        f"teach={course.owner_key}",
        "Save it, and keep it private: it is your only way back here.",
    )
    title = f"<h2><bdi>{escape(deck.manifest.title)}</bdi></h2>"
    return f'{title}<div class="teacher-links">{students}{teacher}</div>'


def _link(name: str, label: str, query: str, hint: str) -> str:
    return (
        f'<div class="teacher-link"><label for="teacher-{name}-link">{label}</label><div>'
        f'<input id="teacher-{name}-link" readonly data-query="{escape(query)}">'
        f'<button aria-label="Copy the {label.lower()}">Copy</button></div>'
        f'<p>{hint} <b role="status"></b></p></div>'
    )


def overview(course: Course, deck: Deck, asked: QuestionOverview) -> str:
    answered = sum(slide.count for slide in asked.slides)
    unanswered = sum(group.count for group in asked.unanswered)
    if not answered + unanswered:
        return _NO_QUESTIONS
    cards = [_card(course, deck, s, asked.slides[0].count) for s in asked.slides[:_MOST_SLIDES]]
    by_slide = (
        f"<h3>Where the class asked most</h3><p>{_counted(answered, 'question')} on "
        f"{len(asked.slides)} of {_counted(deck.slide_count, 'slide')}</p>"
        f'<ol class="teacher-cards">{"".join(cards)}</ol>{_in_csv(len(asked.slides) - len(cards))}'
    )
    apart = (
        f"<h3>Not in the lecture</h3><p>{_counted(unanswered, 'question')} that the slides "
        f"do not answer</p>{_groups(asked.unanswered, 2 * _OPEN_GROUPS)}"
    )
    return (
        f"{alert(_FULL) if answered + unanswered >= MOST_QUESTIONS else ''}"
        f'<div class="teacher-overview"><section>{by_slide}</section>'
        f'<section class="teacher-unanswered">{apart}</section></div>'
    )


def _card(course: Course, deck: Deck, asked: SlideQuestions, most: int) -> str:
    return (
        f'<li>{_thumbnail(course, asked.slide)}<div class="teacher-card-title">'
        f"<h4>{_slide_name(deck, asked.slide)}</h4>"
        f'<p><span class="teacher-bar"><i style="width: {asked.count / most:.0%}"></i></span>'
        f"{_counted(asked.count, 'question')}</p></div>{_groups(asked.groups, _OPEN_GROUPS)}</li>"
    )


def _groups(groups: Sequence[QuestionGroup], opened: int) -> str:
    items = [_group(group) for group in groups[:_MOST_GROUPS]]
    shown = f"<ul>{''.join(items[:opened])}</ul>" if items else ""
    if len(groups) > opened:
        shown += (
            f"<details><summary>{len(groups) - opened:,} more</summary>"
            f"<ul>{''.join(items[opened:])}</ul>{_in_csv(len(groups) - len(items))}</details>"
        )
    return f'<div class="teacher-groups">{shown}</div>'


def _group(group: QuestionGroup) -> str:
    (text, _), *others = group.wordings
    words = f"<bdi>{escape(text)}</bdi>"
    if others:
        also = "".join(f"<p><bdi>{escape(other)}</bdi></p>" for other, _ in others[:_MOST_WORDINGS])
        words = (
            f"<details><summary>{words} <small>+{_counted(len(others), 'wording')}</small>"
            f"</summary>{also}{_in_csv(len(others) - _MOST_WORDINGS)}</details>"
        )
    return f'<li><b class="teacher-times">{group.count:,}×</b>{words}</li>'


def _in_csv(left_out: int) -> str:
    return f"<p>The CSV has {left_out:,} more.</p>" if left_out > 0 else ""


def readiness(scripts: Mapping[int, SlideScript | None]) -> str:
    written = [script for script in scripts.values() if script]
    voiced, edited = sum(s.voiced for s in written), sum(s.edited for s in written)
    slides = _counted(len(scripts), "slide")
    if voiced == len(scripts):
        state = f"{_badge('✓ Fully voiced', 'voiced')} It plays at once, with no model."
    else:
        state = f"{_badge('Not fully voiced')} {len(written)} of {slides} written, {voiced} voiced."
    return f"<p>{state}{f' You edited {edited}.' if edited else ''}</p>"


def strip(
    course: Course,
    deck: Deck,
    scripts: Mapping[int, SlideScript | None],
    chosen: int,
    unsaved: Collection[int],
) -> str:
    cards = [
        f'<button data-slide="{slide}" aria-current="{str(slide == chosen).lower()}" '
        f'tabindex="{0 if slide == chosen else -1}">{_thumbnail(course, slide)}'
        f"<span>{slide} <bdi>{escape(deck.entry(slide).title)}</bdi></span>"
        f"<span>{_badge('Unsaved', 'unsaved') if slide in unsaved else _badges(script)}</span>"
        "</button>"
        for slide, script in scripts.items()
    ]
    return f'<nav aria-label="Slides of the script">{"".join(cards)}</nav>'


def slide(course: Course, deck: Deck, number: int, script: SlideScript | None) -> str:
    described = escape(f"Slide {number}: {deck.entry(number).summary}")
    return (
        f"<h3>{_slide_name(deck, number)} {_badges(script)}</h3>"
        f'<img alt="{described}" src="{_picture(course, number)}">'
        f"{_drawings(script.drawings) if script else ''}"
    )


def _drawings(drawings: Collection[str]) -> str:
    listed = ", ".join(f"<code>{escape(drawing)}</code>" for drawing in drawings)
    return f"<p>On the whiteboard: {listed}</p>" if drawings else ""


def _badges(script: SlideScript | None) -> str:
    if script is None:
        return _badge("Not written")
    edited = _badge("Edited", "edited") if script.edited else ""
    voiced = _badge("Voiced", "voiced") if script.voiced else ""
    return f"{edited} {voiced}".strip() or _badge("Written")


def _badge(text: str, kind: str = "") -> str:
    return f'<b class="teacher-badge {kind}">{text}</b>'


def _slide_name(deck: Deck, slide: int) -> str:
    return f"<small>Slide {slide}</small> <bdi>{escape(deck.entry(slide).title)}</bdi>"


def _thumbnail(course: Course, slide: int) -> str:
    return f'<img alt="" loading="lazy" src="{_picture(course, slide)}?small=1">'


def _picture(course: Course, slide: int) -> str:
    return escape(f"courses/{course.share_token}/slides/{slide}")


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
