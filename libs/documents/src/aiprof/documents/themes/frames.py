"""A theme's slide layouts: one or more for each kind of slide."""

from dataclasses import replace
from functools import cache

from aiprof.documents.design import Design, Frame
from aiprof.documents.outline import Outline
from aiprof.documents.scene import Box, Colour, Marker, Shape, Style, mirrored
from aiprof.documents.text import is_right_to_left
from aiprof.documents.themes.art import bar, icon
from aiprof.documents.themes.looks import LOOKS, PAGE, Look

_AREA = Box(56, 130, 848, 360)
_UNDER_LEAD = _AREA.inset(top=104)
_HIGHLIGHT = Colour("accent2")


def theme_design(outline: Outline) -> Design:
    """The outline's theme, mirrored if the lesson is read from right to left."""
    words = " ".join([outline.title, *(slide.title for slide in outline.slides)])
    return _design(outline.theme, is_right_to_left(outline.title) and is_right_to_left(words))


@cache
def _design(theme: str, right_to_left: bool) -> Design:
    look = LOOKS[theme]
    plain = _plain(look)
    concept = _badged(plain, "Concept", "concept")
    check = replace(_badged(plain, "Check", "check"), background=Colour("bg2"))
    frames = {
        "cover": _cover(look, plain),
        "content": plain,
        "objectives": _objectives(look, plain),
        "concept": concept,
        "main idea": _main_idea(look, concept),
        **{f"{count} cards": _cards(concept, count) for count in (2, 3, 4)},
        "comparison": _badged(plain, "Comparison", "comparison"),
        "process": _badged(plain, "Process", "process"),
        "vocabulary": _badged(plain, "Vocabulary", "vocabulary"),
        "example": _example(_badged(plain, "Worked Example", "example")),
        "check": _listing(check, "number"),
        "choices": _choices(check),
        "questions": _questions(check),
        "summary": _summary(look, plain),
        "title only": replace(_without(plain, "body"), name="Title Only"),
    }
    if right_to_left:
        frames = {key: _mirrored(frame) for key, frame in frames.items()}
        return Design(PAGE, frames, tuple(mirrored(element, PAGE) for element in look.master_art))
    return Design(PAGE, frames, look.master_art)


def _mirrored(frame: Frame) -> Frame:
    slots = {role: mirrored(slot, PAGE) for role, slot in frame.slots.items()}
    if number := slots.get("number"):
        slots["number"] = replace(number, style=replace(number.style, align="l"))
    area = replace(frame.area, left=PAGE.right - frame.area.right)
    return replace(frame, slots=slots, area=area, art=tuple(mirrored(e, PAGE) for e in frame.art))


def _plain(look: Look) -> Frame:
    scheme = look.scheme
    palette = scheme | {role: scheme[name] for role, name in look.colour_map.items()}
    text = Style(look.body_font, size=28)
    title = Style(
        look.heading_font, size=38, colour=Colour("tx2"), bold=True, anchor="ctr", line_spacing=0.9
    )
    body = replace(text, marker="bullet", indent=30, paragraph_gap=14)
    small = replace(text, size=12, colour=Colour("tx1", 0.7), anchor="ctr")
    frame = Frame(
        "Title and Content",
        {},
        _AREA,
        text,
        palette,
        Colour("bg1"),
        look.card_accents,
        _HIGHLIGHT,
        look.radius,
    )
    return _with(
        frame,
        title=Shape("Title", Box(56, 30, 830, 84), title),
        body=Shape("Content", _AREA, body),
        footer=Shape("Footer", Box(56, 500, 690, 22), small),
        number=Shape("Slide Number", Box(824, 500, 80, 22), replace(small, align="r")),
    )


def _with(frame: Frame, **slots: Shape) -> Frame:
    named = {role: replace(shape, slot=role) for role, shape in slots.items()}
    return replace(frame, slots={**frame.slots, **named})


def _without(frame: Frame, *roles: str) -> Frame:
    return replace(frame, slots={r: shape for r, shape in frame.slots.items() if r not in roles})


def _inked(shape: Shape, colour: Colour) -> Shape:
    return replace(shape, style=replace(shape.style, colour=colour))


def _deep(look: Look) -> Colour:
    return Colour("bg2" if look.dark else "tx2")


def _badged(frame: Frame, name: str, kind: str) -> Frame:
    """With the kind's icon before the title."""
    colour, title = frame.accent(), frame.slots["title"]
    badge = bar(Box.around(84, 72, 28), colour, min(28, 1.4 * frame.radius))
    art = (*frame.art, badge, *icon(kind, 84, 72, 15, frame.ink_on(colour)))
    return _with(replace(frame, name=name, art=art), title=replace(title, box=title.box.inset(74)))


def _listing(frame: Frame, marker: Marker, box: Box | None = None) -> Frame:
    body = frame.slots["body"]
    style = replace(body.style, marker=marker, indent=48)
    return _with(frame, body=replace(body, style=style, box=box or body.box))


def _on_deep(look: Look, frame: Frame) -> Frame:
    ink = frame.ink_on(_deep(look))
    slots = {r: _inked(s, ink.faded(s.style.colour.opacity)) for r, s in frame.slots.items()}
    return replace(
        frame,
        slots=slots,
        text=replace(frame.text, colour=ink),
        background=_deep(look),
        accents=(_HIGHLIGHT,),
        shows_master=False,
    )


def _cover(look: Look, plain: Frame) -> Frame:
    frame, text = _on_deep(look, _without(plain, "body", "footer", "number")), look.cover_text
    heading = text.inset(bottom=140)
    title = replace(frame.slots["title"].style, size=66, anchor="b", align=look.cover_align)
    left = text.left if look.cover_align == "l" else text.centre[0] - 48
    rule = bar(Box(left, heading.bottom + 18, 96, 5), _HIGHLIGHT, min(look.radius, 2.5))
    subtitle = replace(frame.text, size=26, align=look.cover_align)
    return _with(
        replace(frame, name="Title Slide", art=(*look.cover_art, rule)),
        title=Shape("Title", heading, title),
        subtitle=Shape("Subtitle", text.inset(top=heading.height + 42), subtitle),
    )


def _objectives(look: Look, plain: Frame) -> Frame:
    area, panel = Box(388, 56, 516, 428), _deep(look)
    art = (
        bar(Box(0, 0, 332, 540), panel),
        bar(Box(332, 0, 6, 540), _HIGHLIGHT),
        *icon("objectives", 90, 130, 38, _HIGHLIGHT),
    )
    frame = replace(plain, name="Objectives", area=area, art=art, shows_master=False)
    title, body, footer = (plain.slots[role] for role in ("title", "body", "footer"))
    heading = replace(title.style, size=44, anchor="t", colour=plain.ink_on(panel))
    frame = _with(
        frame,
        title=replace(title, box=Box(48, 204, 260, 280), style=heading),
        body=replace(body, style=replace(body.style, anchor="ctr")),
        footer=replace(footer, box=footer.box.inset(area.left - footer.box.left, right=-60)),
    )
    return _listing(frame, "number", area)


def _main_idea(look: Look, concept: Frame) -> Frame:
    lead = concept.panel("Main Idea", concept.accent() if look.dark else _deep(look), bold=True)
    return _with(
        replace(concept, name="Main Idea"),
        lead=replace(lead, box=_AREA.with_height(84)),
        body=replace(concept.slots["body"], box=_UNDER_LEAD),
    )


def _cards(concept: Frame, count: int) -> Frame:
    if count == 4:
        boxes = [box for row in _AREA.inset(top=6).rows(2, 22) for box in row.columns(2, 22)]
    else:
        boxes = _AREA.inset(top=20, bottom=36).columns(count, 22)
    cards, tabs = {}, []
    for index, box in enumerate(boxes):
        colour = concept.accent(index)
        card = concept.panel(f"Point {index + 1}", concept.tint(index))
        cards[f"card{index}"] = replace(card, box=box)
        tab = Box(box.left + 18 + 0.3 * card.radius, box.top - 4, 64, 8)
        tabs.append(bar(tab, colour, min(card.radius, 4)))
    name = f"{('Two', 'Three', 'Four')[count - 2]} Points"
    return _with(replace(_without(concept, "body"), name=name, art=(*concept.art, *tabs)), **cards)


def _example(frame: Frame) -> Frame:
    problem = frame.panel("Problem", frame.tint(), bold=True)
    answer = frame.panel("Answer", _HIGHLIGHT, bold=True, align="ctr")
    return _with(
        _listing(frame, "number", _UNDER_LEAD.inset(bottom=80)),
        lead=replace(problem, box=_AREA.with_height(84)),
        takeaway=replace(answer, box=_AREA.inset(top=_AREA.height - 60)),
    )


def _choices(check: Frame) -> Frame:
    question = Shape(
        "Question", _AREA.with_height(84), replace(check.text, bold=True, anchor="ctr")
    )
    boxes = [box for row in _UNDER_LEAD.rows(2, 18) for box in row.columns(2, 18)]
    cards = {}
    for index, box in enumerate(boxes):
        card = check.panel(f"Choice {index + 1}", Colour("bg1"))
        style = replace(card.style, marker="letter", first_number=index + 1, indent=44)
        cards[f"card{index}"] = replace(card, box=box, style=style, outline=check.accent())
    return _with(replace(_without(check, "body"), name="Multiple Choice"), lead=question, **cards)


def _questions(check: Frame) -> Frame:
    cards = {}
    for index, box in enumerate(_AREA.rows(4, 14)):
        card = check.panel(f"Question {index + 1}", Colour("bg1"))
        style = replace(card.style, marker="number", first_number=index + 1, indent=48)
        cards[f"card{index}"] = replace(card, box=box, style=style, outline=check.accent())
    return _with(replace(_without(check, "body"), name="Questions"), **cards)


def _summary(look: Look, plain: Frame) -> Frame:
    frame = replace(_on_deep(look, plain), art=look.summary_art)
    frame = _listing(_badged(frame, "Summary", "summary"), "tick")
    title, body = frame.slots["title"], frame.slots["body"]
    area = _AREA.inset(left=10, right=40, bottom=16)
    return _with(
        replace(frame, area=area),
        title=replace(title, box=title.box.inset(right=56)),
        body=replace(body, box=area, style=replace(body.style, anchor="ctr", indent=64)),
    )
