"""What an installer is told."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
REQUIREMENTS = [Requirement(line) for line in PROJECT["dependencies"]]


@pytest.mark.parametrize(
    ("system", "machine", "vosk"),
    [
        ("linux", "x86_64", "0.3.45"),
        ("linux", "aarch64", "0.3.45"),
        ("darwin", "arm64", "0.3.44"),
        ("darwin", "x86_64", "0.3.44"),
        ("win32", "AMD64", "0.3.45"),
        ("win32", "ARM64", None),
    ],
)
def test_each_system_is_asked_for_a_vosk_that_it_has(system, machine, vosk):
    environment = {"sys_platform": system, "platform_machine": machine}
    asked = [one for one in REQUIREMENTS if not one.marker or one.marker.evaluate(environment)]
    allowed = [release for one in asked if one.name == "vosk" for release in one.specifier.filter(["0.3.44", "0.3.45"])]
    assert max(allowed, default=None) == vosk


def test_no_dependency_can_jump_to_an_untried_major_release():
    assert [one.name for one in REQUIREMENTS if one.specifier.contains("9999")] == []


def test_the_version_is_shown():
    shown = subprocess.run([sys.executable, "-m", "voice", "--version"], capture_output=True, text=True, check=True)
    assert shown.stdout == f"hagefyr {PROJECT['version']}\n"


def test_the_readme_names_the_pythons_that_an_installer_accepts():
    allowed = list(SpecifierSet(PROJECT["requires-python"]).filter(f"3.{minor}" for minor in range(8, 30)))
    assert f"Python {allowed[0]} to {allowed[-1]}" in (ROOT / "README.md").read_text(encoding="utf-8")
