"""Exact school arithmetic: working it out, checking what a text claims, and setting problems."""

from aiprof.agent.arithmetic.expressions import evaluate
from aiprof.agent.arithmetic.problem import Problem
from aiprof.agent.arithmetic.statements import CheckedSums, Correction, check_sums
from aiprof.agent.arithmetic.topics import make_problems

__all__ = ["CheckedSums", "Correction", "Problem", "check_sums", "evaluate", "make_problems"]
