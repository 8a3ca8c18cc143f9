"""What every AI Prof library shares: errors, progress reports, folders and safe writes."""

from aiprof.core.errors import AiProfError, InputError, ServiceError
from aiprof.core.progress import Progress, ProgressCallback

__all__ = ["AiProfError", "InputError", "Progress", "ProgressCallback", "ServiceError"]
