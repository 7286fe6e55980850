"""ONNX Runtime sends telemetry unless it is told not to, before it loads."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

STAND_IN = """
import os
print("loaded with", os.environ.get("ORT_DISABLE_TELEMETRY"))
def disable_telemetry_events(): print("events off")
class InferenceSession: ...
def SessionOptions(): raise SystemExit
"""


@pytest.mark.parametrize(
    "program",
    [
        "from voice.system.onnx_runtime import check_onnxruntime; check_onnxruntime()",
        "from voice.hearing.acoustic import open_session; open_session(b'')",
        "import sys, pathlib; from voice.speaking.piper import Piper; Piper(pathlib.Path(sys.argv[1]), 'nb')",
    ],
)
def test_telemetry_is_off_before_the_runtime_loads_and_before_any_session(program, tmp_path):
    (tmp_path / "onnxruntime.py").write_text(STAND_IN)
    (tmp_path / "voice.onnx.json").write_text('{"audio": {"sample_rate": 1}, "phoneme_id_map": {}}')
    paths = os.pathsep.join([str(tmp_path), str(Path(__file__).parents[2])])
    env = os.environ | {"PYTHONPATH": paths, "ORT_DISABLE_TELEMETRY": "0"}
    ran = subprocess.run([sys.executable, "-c", program, tmp_path / "voice.onnx"], env=env, capture_output=True)
    assert ran.stdout.decode().splitlines() == ["loaded with 1", "events off"], ran.stderr
