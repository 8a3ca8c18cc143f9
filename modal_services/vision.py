"""The model that reads slides, on vLLM."""

import modal

from modal_services import vllm_server
from modal_services.service import Service

SERVICE = Service.for_role("vision")
COMMAND = vllm_server.command(
    SERVICE,
    "--trust-remote-code",
    *("--max-num-batched-tokens", str(SERVICE.context_tokens)),
    # Otherwise vLLM sets memory aside for videos.
    *("--limit-mm-per-prompt", '{"image": 1, "video": 0}'),
)

app = modal.App(SERVICE.name)


@app.function(**SERVICE.options(vllm_server.IMAGE))
@modal.concurrent(max_inputs=vllm_server.CONCURRENT_REQUESTS)
@modal.web_server(vllm_server.PORT, startup_timeout=SERVICE.timeout_seconds, **SERVICE.endpoint())
def serve() -> None:
    vllm_server.start(COMMAND)


@app.local_entrypoint()
def smoke_test() -> None:
    SERVICE.smoke_test(serve.get_web_url())
