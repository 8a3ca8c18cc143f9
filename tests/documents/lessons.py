"""Lessons and templates that the deck tests share."""

import io

import pptx
from PIL import Image, ImageDraw
from pptx.util import Pt

from aiprof.documents import Outline, Picture


def leaf(size=(900, 700)):
    image = Image.new("RGB", size, "#dcefd8")
    ImageDraw.Draw(image).ellipse((100, 150, size[0] - 100, size[1] - 150), "#3f8f45")
    file = io.BytesIO()
    image.save(file, "PNG")
    return Picture.from_bytes(file.getvalue(), "A green leaf", "A leaf, seen from above")


WATER = [
    "Evaporation: The Sun warms the sea and water rises as vapour.",
    "Condensation: The vapour cools and forms clouds.",
    "Precipitation: Heavy drops fall as rain or snow.",
    "Collection: Rivers carry the water back to the sea.",
]
FACTS = [
    "Water is always moving between the sea, the air and the land.",
    "The Sun gives it the energy to move.",
    "The same water has been going round for billions of years.",
]
EVENTS = [
    {"when": 1765, "what": "Britain passes the Stamp Act"},
    {"when": 1773, "what": "Colonists tip tea into Boston Harbor"},
    {"when": 1776, "what": "The Declaration of Independence is signed"},
    {"when": 1783, "what": "The Treaty of Paris ends the war"},
]


def slide(title, kind="concept", *bullets, **fields):
    return {"title": title, "kind": kind, "bullets": bullets, **fields}


def every_kind(**fields):
    goals = ["Name the four stages of the water cycle", "Explain how clouds form", "Draw the cycle"]
    states = {
        "type": "table",
        "header": ["", "Ice", "Water", "Vapour"],
        "rows": [
            ["State", "Solid", "Liquid", "Gas"],
            ["Shape", "Keeps its own", "Takes its container's", "Fills any space"],
            ["Example", "Glacier", "River", "Humid air"],
        ],
    }
    bars = [{"numerator": n, "denominator": d} for n, d in ((1, 2), (2, 4), (5, 8))]
    marks = [{"value": 0.75, "label": "3/4"}, {"value": 1.5, "label": "1 1/2"}]
    line = {"type": "number_line", "end": 2, "step": 0.25, "fractions": True, "marks": marks}
    slides = [
        slide("What you will learn today", "objectives", *goals, speaker_note="Ask who saw rain."),
        slide("Water on the move", "concept", *FACTS, source_pages=[3, 2]),
        slide("Where rain comes from", "concept", *FACTS, lead="Rain is sea water, recycled."),
        slide("From sea to rain", "process", visual={"type": "process", "steps": WATER}),
        slide("The water cycle", "process", visual={"type": "cycle", "steps": WATER}),
        slide("Three states of water", "comparison", visual=states),
        slide("Words to know", "vocabulary", *WATER),
        slide("The road to independence", visual={"type": "timeline", "events": EVENTS}),
        slide(
            "Equal parts",
            "concept",
            "One half and two quarters cover the same length.",
            visual={"type": "fraction_bars", "bars": bars},
        ),
        slide("Fractions on a line", "concept", "Each step is one quarter.", visual=line),
        slide("Leaves lose water too", "concept", *FACTS[:2], visual=leaf()),
        slide(
            "Sharing a pizza",
            "example",
            "The parts are the same size, so add the top numbers.",
            r"$\frac{1}{8}+\frac{2}{8}=\frac{3}{8}$",
            lead="Mia eats 1/8 of a pizza and Sam eats 2/8. How much is eaten?",
            takeaway=r"They eat $\frac{3}{8}$ of the pizza.",
        ),
        slide(
            "Quick check",
            "check",
            *("Evaporation", "Condensation", "Precipitation", "Collection"),
            lead="Which stage makes clouds?",
        ),
        slide("Talk it over", "check", "Why do puddles dry up?", "Where does dew come from?"),
        slide("What we learned", "summary", *FACTS),
    ]
    about = {"title": "The Water Cycle", "subtitle": "Science · Grade 5", "source": "water.pdf"}
    return Outline(**about | fields, slides=slides)


def crowded(**fields):
    """More than fits, of everything."""
    long = "write down what you see in the beaker after each minute and explain any difference"
    steps = [f"Stage {n} {long}" for n in range(9)]
    rows = [[f"Row {n}", long, n * 1000] for n in range(12)]
    arabic = ["تسخن الشمس ماء البحر فيتبخر", "يبرد البخار فتتكون الغيوم", "يسقط المطر على الأرض"]
    marks = [{"value": n, "label": f"Point {n}"} for n in (-3, -2, 20)]
    slides = [
        slide(f"A title that goes on and on: {long}", "objectives", *steps),
        slide("Many steps", "process", *FACTS, visual={"type": "process", "steps": steps}),
        slide("Five stages", visual={"type": "cycle", "steps": [*WATER, FACTS[1]]}),
        slide("Three stages", "concept", FACTS[0], visual={"type": "cycle", "steps": WATER[:3]}),
        slide("Long table", visual={"type": "table", "header": ["A", "B", "C"], "rows": rows}),
        slide("Many dates", visual={"type": "timeline", "events": EVENTS * 2}, takeaway=long),
        slide("Line", visual={"type": "number_line", "start": -20, "end": 20, "marks": marks}),
        slide("دورة الماء", "process", *arabic),
        slide("الخلاصة", "summary", *arabic),
        slide(
            "光合作用",
            "concept",
            "植物利用阳光、水和二氧化碳制造葡萄糖，同时放出氧气。" * 3,
            "第二点",
        ),
        slide("Long choices", "check", *steps[:4], lead=long),
        slide("One idea", lead=FACTS[0]),
    ]
    return Outline(title=f"Everything at once: {long}", slides=slides, **fields)


def dark_template(path):
    """A small, dark template in capitals, with a sample slide that has notes and a picture."""
    presentation = pptx.Presentation()
    master = presentation.slide_master
    master.element.xpath("p:clrMap")[0].attrib.update(
        {"bg1": "dk1", "tx1": "lt1", "bg2": "dk2", "tx2": "lt2"}
    )
    master.element.xpath("p:txStyles/p:titleStyle//a:defRPr")[0].set("cap", "all")
    presentation.slide_height = Pt(405)
    for owner in (master, *master.slide_layouts):
        for y in owner.element.xpath(".//a:off | .//a:xfrm/a:ext"):
            key = "y" if "y" in y.attrib else "cy"
            y.set(key, str(int(y.get(key)) * 3 // 4))
    sample = presentation.slides.add_slide(presentation.slide_layouts[1])
    sample.shapes.title.text = sample.notes_slide.notes_text_frame.text = "SAMPLE WORDS"
    sample.shapes.add_picture(io.BytesIO(leaf((400, 400)).content), 0, 0)
    presentation.save(path)
    return path
