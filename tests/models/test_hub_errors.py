import os
import subprocess
import sys

import pytest

from support.servers import serving


@pytest.mark.slow
@pytest.mark.parametrize(
    ("status", "code", "words"), [(403, "GatedRepo", "is gated"), (404, "RepoNotFound", "Check the spelling")]
)
def test_a_gated_or_misspelt_model_gives_one_message(tmp_path, status, code, words):
    def respond(request):
        request.extra_headers = {"X-Error-Code": code}
        return status, b""

    with serving(respond) as url:
        environment = os.environ | {"HF_ENDPOINT": url, "HF_HOME": str(tmp_path / "hub")}
        command = [sys.executable, "-m", "evenhand", "generate", "quickstart", "model=lab/modle"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True), done.stderr
