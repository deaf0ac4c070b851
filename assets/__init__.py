"""Data that ships in the wheel: cards, words, the font, sprites and web pages."""

from pathlib import Path

ROOT = Path(__file__).parent
