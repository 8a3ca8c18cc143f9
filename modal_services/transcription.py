"""Students' spoken questions as text, from faster-whisper."""

from typing import TYPE_CHECKING

import modal

from modal_services.service import Service, cuda_image, install

if TYPE_CHECKING:
    from fastapi import FastAPI

SERVICE = Service.for_role("transcription")
# CTranslate2 needs CUDA 12 with cuDNN 9, so this cannot share vLLM's image.
IMAGE = install(
    cuda_image("12.8.1-cudnn-runtime"),
    "faster-whisper==1.2.1",
    "ctranslate2==4.9.4",
    "av==18.1.1",  # 19 dropped an argument that faster-whisper passes.
    "fastapi==0.168.4",
    "python-multipart==0.0.37",
    as_of="2026-12-24",
)

app = modal.App(SERVICE.name)


@app.function(**SERVICE.options(IMAGE))
@modal.concurrent(max_inputs=16, target_inputs=4)
@modal.asgi_app(**SERVICE.endpoint())
def serve() -> "FastAPI":
    from modal_services.transcription_api import create_app

    return create_app(SERVICE.weights(), device="cuda", compute_type="float16")


@app.local_entrypoint()
def smoke_test() -> None:
    SERVICE.smoke_test(serve.get_web_url())
