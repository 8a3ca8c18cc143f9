"""What a preset in `models.yaml` may say, for each engine."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

ChatRole = Literal["lesson", "professor"]
Role = Literal[
    "lesson", "professor", "vision", "speech", "transcription", "embedding", "multilingual"
]
ROLES: tuple[Role, ...] = get_args(Role)
CHAT_ROLES: tuple[Role, ...] = get_args(ChatRole)
EMBEDDING_ROLES: tuple[Role, ...] = ("embedding", "multilingual")


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ChatSettings(Settings):
    context_tokens: int = Field(4096, ge=256)
    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, gt=0, le=1)
    extra_body: dict[str, Any] = {}
    writes_actions: bool = False


class LlamaPreset(ChatSettings):
    engine: Literal["llamacpp"]
    repo: str | None = None
    file: str | None = None
    mmproj: str | None = None
    checkpoint: str | None = None
    quantization: Literal["Q4_0", "Q8_0", "F16"] = "Q4_0"
    threads: int | None = Field(None, ge=1)

    @model_validator(mode="after")
    def _names_weights(self) -> Self:
        if bool(self.repo) != bool(self.file) or not (self.repo or self.checkpoint):
            raise ValueError("give `repo` and `file` for a GGUF file, or `checkpoint` to convert")
        if self.mmproj and not self.repo:
            raise ValueError("`mmproj` needs `repo` and `file`: vision models are not converted")
        return self


class TransformersPreset(Settings):
    engine: Literal["transformers"]
    checkpoint: str
    vision: bool = False
    dtype: str | None = None
    device: str | None = None


class ModalSettings(Settings):
    """How `modal_services` deploys a model. The app works out its GPU time from the same values."""

    service: Literal["lesson", "professor", "vision", "speech", "transcription"]
    gpu: str = "L4"
    idle_seconds: int = Field(300, ge=2, le=3600)
    max_containers: int = Field(1, ge=1)
    revision: str = "main"

    @property
    def app(self) -> str:
        return f"aiprof-{self.service}"


class ServerPreset(ChatSettings):
    engine: Literal["openai"]
    env: list[str] = []
    url: str | None = None
    model: str | None = None
    key_env: str | None = None
    voice: str = "alloy"
    remote: bool | None = None
    timeout_seconds: float = Field(300, gt=0)
    modal: ModalSettings | None = None

    @model_validator(mode="after")
    def _names_server(self) -> Self:
        if not (self.url or self.env):
            raise ValueError("give `url` or `env`")
        if self.modal and not self.model:
            raise ValueError("`modal` needs `model`")
        return self


class FilePreset(Settings):
    engine: Literal["piper", "onnx"]
    repo: str
    file: str


class WhisperPreset(Settings):
    engine: Literal["whisper"]
    repo: str


class EncoderPreset(Settings):
    engine: Literal["encoder"]
    repo: str


class MockPreset(Settings):
    engine: Literal["mock"]


LocalPreset = LlamaPreset | TransformersPreset | FilePreset | WhisperPreset | EncoderPreset
Preset = Annotated[LocalPreset | ServerPreset | MockPreset, Field(discriminator="engine")]


def can_fill(preset: Preset, role: Role) -> bool:
    match preset:
        case LlamaPreset():
            return role in CHAT_ROLES or (role == "vision" and preset.mmproj is not None)
        case TransformersPreset():
            return role in CHAT_ROLES or (role == "vision" and preset.vision)
        case ServerPreset():
            return role not in EMBEDDING_ROLES
        case FilePreset(engine="piper"):
            return role == "speech"
        case FilePreset() | EncoderPreset():
            return role in EMBEDDING_ROLES
        case WhisperPreset():
            return role == "transcription"
        case MockPreset():
            return True
