PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test check gallery messages transcripts docs bench bench-hint soak vm

run: $(VENV)/run.ok
	$(BIN)/inkeeper sim $(ARGS)

test: $(VENV)/dev.ok
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

check: $(VENV)/dev.ok
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gallery: $(VENV)/dev.ok
	$(BIN)/python -m tests.gallery

messages: $(VENV)/dev.ok
	$(BIN)/python -m tests.catalogue $(ARGS)

transcripts: $(VENV)/dev.ok
	$(BIN)/python -m tests.transcripts

docs: gallery
	$(BIN)/python -m tests.diagrams
	$(BIN)/python -m tests.wiring
	$(BIN)/python -m tests.phone_picture

bench: $(VENV)/dev.ok
	$(BIN)/python -m bench $(ARGS)

bench-hint: $(VENV)/dev.ok
	$(BIN)/python -m bench.hint $(ARGS)

soak: $(VENV)/dev.ok
	$(BIN)/python -m tests.soak
	$(BIN)/python -m tests.fuzz

vm: $(VENV)/dev.ok
	$(BIN)/python -m tests.vm $(ARGS)

$(VENV)/run.ok: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e .
	touch $@

# spidev is compiled from source. Without a compiler the driver tests are skipped, and say so.
$(VENV)/dev.ok: $(VENV)/run.ok
	$(INSTALL) -e '.[dev]'
	$(INSTALL) -e '.[pi]' || echo "The pi extra did not install: the panel driver tests will be skipped."
	touch $@
