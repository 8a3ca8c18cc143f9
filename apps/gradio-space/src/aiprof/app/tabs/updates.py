"""What a tab's handler sends to the page, and how often while it works."""

from typing import Any

# Each component to change, with its new value or its `gr.update`.
Updates = dict[Any, Any]

REFRESH_SECONDS = 0.3
