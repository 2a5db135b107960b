PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: install quickstart debates reference test test-slow test-gpu lint bench gpu-check gpu-pack

install: $(READY)

$(READY): pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	touch $@

quickstart: $(READY)
	$(BIN)/evenhand run quickstart

# Records the library's debates again, after a change to its roles or to the prompts of the debate on a role.
debates: $(READY)
	$(BIN)/evenhand generate quickstart debate.model=HuggingFaceTB/SmolLM3-3B runtime.cpu_int8=teachers --out runs/debates
	cp runs/debates/debates.jsonl data_gen/library/debates.jsonl

reference: $(READY)
	$(BIN)/python docs/reference.py > docs/reference.md

test: $(READY)
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 -m 'not slow and not gpu'

test-slow: $(READY)
	$(BIN)/pytest -m slow

test-gpu: $(READY)
	$(BIN)/pytest -m gpu

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m benchmarks.speed $(BENCH)

gpu-check: $(READY)
	$(BIN)/python -m benchmarks.gpu_check $(CHECK)

gpu-pack: $(READY)
	$(BIN)/python -m benchmarks.gpu_pack $(PACK)
