"""Words that are missing from the text layer. The only module that imports RapidOCR."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from aiprof.decks.reading.characters import BULLETS
from aiprof.decks.reading.content import Line
from aiprof.decks.reading.geometry import Box
from aiprof.decks.reading.pixels import Picture, Pixels, resized

# Words are found on a smaller copy, and read at full size.
_DETECTION_SCALE = 0.6
_LEAST_CONFIDENCE = 0.75
# Reading takes time in proportion to the lines' length, here in line heights.
_MOST_LENGTH = 700


@cache
def _engine() -> tuple[Any, Any]:
    from aiprof.inference.engines.onnx_runtime import disable_telemetry, open_session

    disable_telemetry()
    import rapidocr
    from omegaconf import OmegaConf
    from rapidocr.ch_ppocr_det import TextDetector
    from rapidocr.ch_ppocr_rec import TextRecognizer

    settings = rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            "Det.limit_type": "max",
            "Det.limit_side_len": 2000,
            "Rec.rec_batch_num": 1,
            "Rec.rec_img_shape": [3, 48, 64],
        }
    ).cfg
    # With sessions of our own, RapidOCR downloads nothing and starts no spinning threads.
    OmegaConf.set_struct(settings, False)
    settings._set_flag("allow_objects", True)
    models = Path(rapidocr.__file__).parent / "models"
    settings.Det.session = open_session(max(models.glob("*_det*.onnx")))
    settings.Rec.session = open_session(max(models.glob("*_rec*.onnx")))
    settings.Rec.font_path = None
    return TextDetector(settings.Det), TextRecognizer(settings.Rec)


def read_words(picture: Picture, area: Box) -> list[Line]:
    rows, columns = picture.window(area)
    bgr = np.ascontiguousarray(picture.rgb[rows, columns, ::-1])
    lines, budget = [], float(_MOST_LENGTH)
    for corners in _detect(bgr):
        (x0, y0), (x1, y1) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
        box = Box(x0 + columns.start, y0 + rows.start, x1 + columns.start, y1 + rows.start)
        budget -= max(box.width, box.height) / max(min(box.width, box.height), 1) + 1
        if budget < 0:
            break
        text, upright = _recognise(bgr, corners)
        if line := _line(text, picture.on_page(box), upright, _thickness(corners) / picture.zoom):
            lines.append(line)
    return lines


def _thickness(corners: Pixels) -> float:
    return float(min(np.linalg.norm(corners[0] - corners[n]) for n in (1, 3)))


def _detect(bgr: Pixels) -> list[Pixels]:
    """The corners of each line, largest letters first."""
    height, width = (max(round(side * _DETECTION_SCALE / 32), 1) * 32 for side in bgr.shape[:2])
    found = _engine()[0](resized(bgr, width, height)).boxes
    scale = np.array([bgr.shape[1] / width, bgr.shape[0] / height])
    boxes = [] if found is None else [(corners * scale).astype(np.float32) for corners in found]
    return sorted(boxes, key=_thickness, reverse=True)


def _recognise(bgr: Pixels, corners: Pixels) -> tuple[str, bool]:
    from rapidocr.ch_ppocr_rec import TextRecInput
    from rapidocr.utils.process_img import get_rotate_crop_image

    crop = get_rotate_crop_image(bgr, corners)
    width, height = np.ptp(corners, axis=0)
    # A tall line may run up or down, or be one narrow digit.
    crops = [crop] if height < 1.5 * width else [np.rot90(crop, turns) for turns in (0, 2, 3)]
    result = _engine()[1](TextRecInput(img=[np.ascontiguousarray(each) for each in crops]))
    text, score = max(
        zip(result.txts, result.scores, strict=True),
        key=lambda pair: (pair[1] >= _LEAST_CONFIDENCE and len(pair[0]) > 2, pair[1]),
    )
    # Drawings are readily mistaken for a character or two.
    sure = score >= (_LEAST_CONFIDENCE if len(text.strip()) > 2 else 0.95)
    return text if sure else "", len(crops) == 1 or len(text) < 3


def _line(text: str, box: Box, upright: bool, thickness: float) -> Line | None:
    words = re.sub(rf"^\s*([{BULLETS}·*√]\s*|[-–] )+", "", text).strip()
    if not re.search("[\u3041-\u9fff]", words):
        words = unicodedata.normalize("NFKC", words).replace("。", ".").replace("、", ",")
    words = re.sub(r"(?<=[A-Z])0(?=[A-Z])", "O", words)
    if not re.search(r"\d|\w.*\w|^[Aa]$", words) or re.fullmatch(r"(\D)\1+", words):
        return None
    return Line(
        text=words,
        box=box,
        size=0.8 * thickness,
        baseline=box.y1 - 0.25 * thickness,
        angle=0 if upright else 270,
        bulleted=words != text.strip() or bool(re.match(r"\d{1,2}[.)] ?\D", words)),
        indent=box.x0,
        from_ocr=True,
    )
