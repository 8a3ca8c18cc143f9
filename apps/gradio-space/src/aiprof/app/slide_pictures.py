"""Slides' pictures, for whoever has the course's link."""

import io

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse
from PIL import Image

from aiprof.app.services import Services
from aiprof.core import InputError

THUMBNAIL_PIXELS = 240
_CACHED = {"Cache-Control": "private, max-age=86400"}


def routes(services: Services) -> APIRouter:
    router = APIRouter()

    @router.get("/courses/{token}/slides/{slide}")
    def picture(token: str, slide: int, small: bool = False) -> Response:
        try:
            deck = services.decks.get(services.courses.find(token).deck_id)
        except InputError as error:
            raise HTTPException(404, str(error)) from error
        if not 1 <= slide <= deck.slide_count:
            raise HTTPException(404, f"There is no slide {slide}.")
        if not small:
            return FileResponse(deck.image_path(slide), headers=_CACHED)
        thumbnail = io.BytesIO()
        with Image.open(deck.image_path(slide)) as image:
            image.thumbnail((THUMBNAIL_PIXELS, THUMBNAIL_PIXELS))
            image.convert("RGB").save(thumbnail, "JPEG", quality=85)
        return Response(thumbnail.getvalue(), media_type="image/jpeg", headers=_CACHED)

    return router
