PYTHON ?= python3
BIN := .venv/bin
# pyscard is compiled as it is installed.
FOR_PYSCARD := pcscd libpcsclite-dev swig gcc pkg-config python3-dev
# The tests start the command hundreds of times, and each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint bench bench-slow screenshots catalogue lock tools

run: .venv/run.stamp $(if $(findstring --pcsc,$(ARGS)),.venv/pcsc.stamp)
	$(BIN)/tictactable serve --open $(ARGS)

test: tools
	scripts/need webkit2gtk-driver xvfb libnss-wrapper vsmartcard-vpcd iproute2
	npm test --silent
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.page_types
	npm run --silent lint

bench: tools
	$(BIN)/python -m benchmarks

bench-slow: .venv/dev.stamp
	$(BIN)/python -m benchmarks --slow

screenshots: tools
	$(BIN)/python -m scripts.screenshots

catalogue: .venv/run.stamp
	$(BIN)/python -m scripts.catalogue

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		--extra dev pyproject.toml -o constraints.txt

tools:
	scripts/need chromium fontconfig fonts-dejavu-core fonts-droid-fallback node npm nginx openssl
	@$(MAKE) --silent --jobs=2 .venv/dev.stamp node_modules/.package-lock.json

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv || { scripts/need python3-venv && $(PYTHON) -m venv .venv; }

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/pcsc.stamp: .venv/run.stamp
	[ "$$(uname)" != Linux ] || scripts/need $(FOR_PYSCARD)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[pcsc]'
	touch $@

# uv installs the many tools in a third of pip's time.
$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt uv

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/uv
	[ "$$(uname)" != Linux ] || scripts/need $(FOR_PYSCARD)
	$(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints.txt -e '.[dev]'
	touch $@ .venv/run.stamp

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
