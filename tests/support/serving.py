"""The real llama-server and Ollama, each on a port of its own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program} on the PATH")


@contextmanager
def llama_server(model, *options):
    port = _free_port()
    command = ["llama-server", "-m", model, "--port", port, "--ctx-size", 2048, "--threads", 1, "--offline", *options]
    with _running(command, f"http://127.0.0.1:{port}", "/health", {}) as url:
        yield url


@contextmanager
def ollama(**modelfiles):
    """With a model of each name."""
    address = f"127.0.0.1:{_free_port()}"
    env = {"OLLAMA_HOST": address, "HOME": str(Path.cwd()), "OLLAMA_NO_CLOUD": "1"}
    with _running(["ollama", "serve"], f"http://{address}", "/", env) as url:
        for name, file in modelfiles.items():
            subprocess.run(["ollama", "create", name, "-f", file], env=os.environ | env, check=True)
        yield url


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command, url, ready, env):
    with subprocess.Popen(list(map(str, command)), env=os.environ | env) as server:
        try:
            while server.poll() is None and not _answers(url + ready):
                time.sleep(0.1)
            assert server.poll() is None, f"{command[0]} stopped"
            yield url
        finally:
            server.terminate()


def _answers(url):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success
    return False
