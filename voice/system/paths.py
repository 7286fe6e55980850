"""Where things live on disk."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]


def home() -> Path:
    """Settings, saved games and learned voices."""
    return Path(os.environ.get("HAGEFYR_HOME") or platformdirs.user_data_dir("hagefyr", appauthor=False)).expanduser()


def cache() -> Path:
    """Downloaded models and what is derived from them. Safe to delete."""
    return Path(os.environ.get("HAGEFYR_CACHE") or platformdirs.user_cache_dir("hagefyr", appauthor=False)).expanduser()


def shipped(folder: str) -> Path:
    """`grammars` or `models`: inside the package in a wheel, beside it in a checkout."""
    in_wheel = _PACKAGE / "_shipped" / folder
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / folder
