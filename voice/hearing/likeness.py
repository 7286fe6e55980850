"""What the table's learned voices add to a candidate: is its sound nearer its own examples than any others?"""

from collections.abc import Sequence

import numpy as np

from voice.hearing.learned import LONGEST_FRAMES, Example
from voice.hearing.tree import Phrase

_WEIGHT, _MOST = 40.0, 4.0  # the bonus in nats for each unit of distance that a phrase leads by, and its cap
_BY_CHANCE = 0.09  # a smaller lead gives no bonus: nine in ten wrong words lead by less
_RIVALS = 24  # examples of other phrases to compare with, those nearest in length


def learned_as(phrase: Phrase) -> str:
    """A number is one phrase, whichever of its dialect forms it was taken for."""
    return phrase.text if phrase.option.number is None else str(phrase.option.number)


def bonuses(phrases: Sequence[str], frames: np.ndarray, examples: Sequence[Example]) -> np.ndarray:
    """A bonus for each phrase: 0 for all but the one whose examples are clearly nearest to the frames."""
    examples = [example for example in examples if example.frames.shape[1] == frames.shape[1]]
    own = [example for example in examples if example.phrase in phrases]
    rivals = [example for example in examples if example.phrase not in phrases]
    if not own or not rivals or not 0 < len(frames) <= LONGEST_FRAMES:
        return np.zeros(len(phrases))
    examples = own + sorted(rivals, key=lambda example: abs(len(example.frames) - len(frames)))[:_RIVALS]
    # Standardized, or the few large channels that all speech shares would make everything alike.
    together = np.concatenate([example.frames for example in examples], dtype=np.float32)
    mean, deviation = together.mean(axis=0), together.std(axis=0) + 1e-3
    heard, *templates = (unit_length((each - mean) / deviation) for each in (frames, *(one.frames for one in examples)))
    far = distances(heard, templates)
    nearest = examples[far.argmin()].phrase
    lead = min(each for each, one in zip(far, examples, strict=True) if one.phrase != nearest) - far.min()
    bonus = min(_WEIGHT * max(lead - _BY_CHANCE, 0), _MOST)
    return np.array([bonus if phrase == nearest else 0.0 for phrase in phrases])


def unit_length(frames: np.ndarray) -> np.ndarray:
    return frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-6)


def distances(frames: np.ndarray, templates: Sequence[np.ndarray]) -> np.ndarray:
    """Dynamic time warping by cosine distance, from 0 (the same) to about 1, for all templates at once.

    Frames have unit length. Each step counts for the frames that it uses up on both sides, so all paths weigh the same.
    """
    lengths = np.array([len(template) for template in templates])
    costs = np.ones((len(frames), len(templates), lengths.max()), np.float32)
    for index, template in enumerate(templates):
        costs[:, index, : len(template)] -= np.einsum("td,ud->tu", frames, template)
    best = np.full((len(templates), lengths.max() + 1), np.inf, np.float32)
    best[:, 0] = 0
    for row in costs:
        entered = np.minimum(best[:, 1:] + row, best[:, :-1] + 2 * row)
        along = row.cumsum(axis=1)
        best[:, 1:] = np.minimum.accumulate(entered - along, axis=1) + along
        best[:, 0] = np.inf
    return best[np.arange(len(templates)), lengths] / (len(frames) + lengths)
