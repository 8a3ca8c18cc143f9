"""Slides' pictures, for whoever has the course's link."""

import asyncio
import io
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse
from PIL import Image

from aiprof.app.services import Services
from aiprof.core import InputError, ServiceError
from aiprof.decks import Deck

THUMBNAIL_PIXELS = 240
_CACHED = {"Cache-Control": "private, max-age=86400"}


def routes(services: Services) -> APIRouter:
    router = APIRouter()

    @router.get("/courses/{token}/slides/{slide}")
    async def picture(token: str, slide: int, small: bool = False) -> Response:
        try:
            deck = await _deck(services, token)
        except InputError as error:
            raise HTTPException(404, str(error)) from error
        except ServiceError as error:
            raise HTTPException(503, str(error)) from error
        if not 1 <= slide <= deck.slide_count:
            raise HTTPException(404, f"There is no slide {slide}.")
        if not small:
            return FileResponse(deck.image_path(slide), headers=_CACHED)
        thumbnail = await asyncio.to_thread(
            _thumbnail, deck.image_path(slide), deck.manifest.reader_version
        )
        return Response(thumbnail, media_type="image/jpeg", headers=_CACHED)

    return router


async def _deck(services: Services, token: str) -> Deck:
    """Opening a deck checks every slide, so that is done only for one that this disk lacks."""
    try:
        return await asyncio.to_thread(services.stored_deck, token)
    except InputError:
        return await services.course_deck(token)


# A whole class asks for the same ones in the same minute.
@lru_cache(maxsize=300)
def _thumbnail(picture: Path, reader_version: int) -> bytes:
    thumbnail = io.BytesIO()
    with Image.open(picture) as image:
        image.thumbnail((THUMBNAIL_PIXELS, THUMBNAIL_PIXELS))
        image.convert("RGB").save(thumbnail, "JPEG", quality=85)
    return thumbnail.getvalue()
