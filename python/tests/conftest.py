import itertools
import json
import os
import subprocess
import sys
import textwrap

import pytest

import oploom


@pytest.fixture(autouse=True)
def plain_ops(monkeypatch):
    monkeypatch.setenv("OPLOOM_OPS", os.path.join(os.path.dirname(__file__), "plain"))


@pytest.fixture
def write(tmp_path):
    """Writes a graph, and gives its path."""
    numbers = itertools.count()

    def write(graph):
        path = tmp_path / f"graph{next(numbers)}.json"
        path.write_text(json.dumps(graph, indent=1))
        return path

    return write


@pytest.fixture
def load(write):
    return lambda graph, **options: oploom.load(write(graph), **options)


@pytest.fixture
def vulkan():
    if "VulkanExecutionProvider" not in oploom.get_available_providers():
        assert not os.environ.get("OPLOOM_REQUIRE_VULKAN"), "there is no Vulkan device"
        pytest.skip("there is no Vulkan device")
    return "vulkan"


@pytest.fixture(params=["cpu", "vulkan"])
def device(request):
    return request.getfixturevalue("vulkan") if request.param == "vulkan" else "cpu"


@pytest.fixture
def script():
    """Runs a program in an interpreter of its own, and gives what it printed. The timeout only ends a hang."""

    def script(program, *arguments):
        program = "import os, sys, threading, numpy as np, oploom\n" + textwrap.dedent(program)
        command = [sys.executable, "-c", program, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return script
