"""Checking and scaling the pictures that go on slides."""

import io

from PIL import Image, ImageOps

from aiprof.core import InputError

_LONGEST_SIDE = 1400
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def require_png_or_jpeg(content: bytes) -> None:
    """Raises ValueError unless the whole picture can be read."""
    try:
        with Image.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as image:
            image.load()
    except _UNREADABLE as error:
        raise ValueError(str(error)) from error


def pixel_size(content: bytes) -> tuple[int, int]:
    with Image.open(io.BytesIO(content)) as image:
        return image.size


def fit_for_slide(content: bytes) -> bytes:
    """Upright, on white and no larger than a slide needs: drawings as PNG, photographs as JPEG."""
    try:
        with Image.open(io.BytesIO(content)) as opened:
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except _UNREADABLE as error:
        raise InputError("The picture is damaged, or is in a format that is not known.") from error
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    file = io.BytesIO()
    flat.save(file, "PNG" if flat.getcolors(4096) else "JPEG", quality=88)
    return file.getvalue()
