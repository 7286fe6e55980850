"""ONNX Runtime is the one library that needs more of the system than its wheel brings."""

import importlib
import sys

from voice.system.errors import UserError, one_line


def check_onnxruntime() -> None:
    """Loads it, with its telemetry off. Windows' own tracing ignores the variable that `voice/__init__.py` sets."""
    try:
        importlib.import_module("onnxruntime").disable_telemetry_events()
    except (ImportError, OSError) as error:
        cure = "Reinstall Hagefyr"
        if sys.platform == "win32" or "DLL" in str(error):
            build = "arm64" if "ARM64" in sys.version else "x64"
            cure = (
                f"Install Microsoft's Visual C++ Redistributable (https://aka.ms/vs/17/release/vc_redist.{build}.exe)"
            )
        raise NoRuntime(
            f"ONNX Runtime can't be loaded ({one_line(error)}). {cure}; until then, play by keys."
        ) from error


class NoRuntime(UserError):
    """Nothing can be heard on this machine until something is installed."""
