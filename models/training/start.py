"""A bundle that tunes a Whisper, opened for training."""

import numpy as np

from voice.downloads.models import folder_of
from voice.hearing.acoustic import OnnxModel
from voice.hearing.bundle import Bundle
from voice.hearing.whisper import graphs
from voice.hearing.whisper.checkpoint import Checkpoint
from voice.system.errors import UserError


class Start:
    def __init__(self, bundle: Bundle) -> None:
        if bundle.manifest.base is None:
            raise UserError(f"Only a tuned Whisper can be trained, and '{bundle.folder}' has no 'base'")
        self.bundle, self.stock = bundle, Checkpoint(folder_of(bundle.manifest.base))
        self.tuning = dict(np.load(bundle.file))

    def model(self, tuning: dict[str, np.ndarray] | None = None) -> OnnxModel:
        """As it is played, in 8 bits."""
        graph = graphs.acoustic_model(self.stock.tuned(tuning or self.tuning), self.stock.config)
        return OnnxModel(self.bundle.manifest, graph.SerializeToString(), threads=1)
