"""Exact school arithmetic: working it out, checking what a text claims, and setting problems."""

from aiprof.agent.arithmetic.statements import check_sums

__all__ = ["check_sums"]
