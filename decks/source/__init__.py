"""The source of the prepared lecture. `python -m decks.source` rebuilds it."""
