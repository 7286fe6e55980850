"""Hagefyr: sound -> utterance -> phrase -> intent -> move -> saved -> events -> speech and screen."""

import os

# ONNX Runtime reports to Microsoft unless this is set before it loads. Child processes inherit it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
