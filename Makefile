PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
TOOLS := .venv/.tools

# Packages are installed uncompiled, which is quicker, so Python must keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test format pictures options lock

# The real bot when a token is set, the playground otherwise.
run: $(READY)
	@$(BIN)/python -m bot.launch

test: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

format: $(TOOLS)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

pictures: $(READY)
	$(BIN)/python docs/pictures/draw.py

options: $(READY)
	$(BIN)/python docs/options.py

lock: $(TOOLS)
	$(BIN)/uv export --quiet --no-header --no-emit-project --no-dev -o requirements.lock
	$(BIN)/uv export --quiet --no-header --no-emit-project -o requirements-dev.lock

$(READY): pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kozyr needs Python 3.11 or newer")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements.lock
	$(BIN)/pip install --quiet --no-deps --editable .
	@touch $@

# Apart from the bot's own packages, so that a first `make run` does not wait for them.
$(TOOLS): requirements-dev.lock $(READY)
	$(BIN)/pip install --quiet --no-compile --require-hashes -r requirements-dev.lock
	@touch $@
