"""Keeps `make test` short. It takes a share of each long list of cases, and CI sets THOROUGH to take all."""

import os

IS_THOROUGH = os.environ.get("THOROUGH") == "1"


def sample(cases, *, one_in, start=0):
    """Takes cases at even steps. A step that divides no choice's count meets each value of each choice."""
    return list(cases) if IS_THOROUGH else list(cases)[start::one_in]


def examples(count):
    """Gives how many examples a test with random input tries, out of those that it tries in CI."""
    return count if IS_THOROUGH else count // 3
