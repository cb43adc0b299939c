PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
TOOLS := .venv/.tools
# With one hash seed, sets keep their order from run to run.
PYTEST := PYTHONHASHSEED=0 $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
NODE_TOOLS := $(if $(shell command -v node >/dev/null && command -v npm),node_modules/.package-lock.json)

# Packages are installed uncompiled, which is quicker, so Python must keep what it compiles.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint-page types format pictures options lock

# The real bot when a token is set, the playground otherwise.
run: $(READY)
	@$(BIN)/python -m bot.cli.launch

test: $(TOOLS) lint-page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(PYTEST)

quick: $(TOOLS)
	$(BIN)/ruff check .
	$(PYTEST) -q -m "smoke or not slow"

lint-page: $(NODE_TOOLS)
ifdef NODE_TOOLS
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/stylelint "bot/web/page/**/*.css"
else
	@echo "No Node.js with npm: skipped linting and type-checking the app's JavaScript."
endif

# The page's types, from the frames' models. A test fails while they are out of date.
types: $(READY)
	$(BIN)/python -m tests.bot.web.page_types

format: $(TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	$(if $(NODE_TOOLS),node_modules/.bin/biome check --write)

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

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
