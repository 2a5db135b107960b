#!/bin/sh
# The GPU check on a machine with no network, from the wheels that `make gpu-pack` made. It leaves nothing installed.
set -eu
cd "$(dirname "$0")/.."
python="${PYTHON:-python3}"
[ -d wheels ] || { echo "There is no wheels/ folder. Run 'make gpu-pack' where there is a network." >&2; exit 2; }
packages="$(mktemp -d)"
trap 'rm -rf "$packages"' EXIT
"$python" -m pip install --quiet --no-index --no-deps --no-compile --target "$packages" wheels/*.whl
PYTHONPATH="$packages" "$python" -m benchmarks.gpu_check "$@"
