PYTHON ?= python3
BIN := .venv/bin
# Many tests start the bot as a process, which would compile it afresh each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test test-browser test-postgres lint locales verifier cards art screenshots clips odds bench bench-postgres

run: .venv/has-bot
	@$(BIN)/croupier run

demo: .venv/has-demo
	@$(BIN)/croupier demo

test: .venv/has-dev
	$(BIN)/pytest -q -n 4 --dist worksteal

test-browser: .venv/has-dev .venv/has-browser
	.ci/with-chromium $(BIN)/pytest -q -n 2 --dist worksteal tests/browser

# Those that lean hardest on SQL. For all: make test-postgres ON_POSTGRES="tests/releases tests/casino tests/cogs"
ON_POSTGRES ?= tests/test_simulation.py tests/casino \
	$(addprefix tests/releases/,test_data.py test_results.py test_role_holders.py) \
	$(addprefix tests/cogs/admin/,test_desk.py test_importing.py test_log_channel.py) \
	$(addprefix tests/cogs/economy/,test_drops.py test_privacy.py test_standings.py)
test-postgres: .venv/has-dev
	SEEDS=2-2 ACTIONS=520 .ci/with-postgres $(BIN)/pytest -q -n 3 --dist worksteal $(ON_POSTGRES)
	.ci/with-postgres $(BIN)/pytest -q tests/storage

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

BENCH ?= clicks pictures throughput scale stampede arena live_seats neighbours erasure big_events teams reads footprint importing awkward_files reports community coaching returns
bench: .venv/has-dev
	@for name in $(BENCH); do $(BIN)/python -m benchmarks.$$name || exit; done

bench-postgres: .venv/has-dev
	.ci/with-postgres $(BIN)/python -m benchmarks.processes

odds: .venv/has-dev
	$(BIN)/python -m scripts.analyse
	$(BIN)/python -m scripts.draw_charts

locales: .venv/has-dev
	$(BIN)/python -m scripts.locales $(NEW)
	$(BIN)/python -m scripts.build_verifier

verifier: .venv/has-dev
	$(BIN)/python -m scripts.build_verifier

cards: .venv/has-dev
	$(BIN)/python -m scripts.draw_cards

art: .venv/has-dev
	$(BIN)/python -m scripts.art

screenshots: .venv/has-dev .venv/has-browser
	.ci/with-chromium $(BIN)/python -m tests.browser.readme

clips: .venv/has-clips
	$(BIN)/python -m scripts.record_clips $(CHECK)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Croupier needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-bot: EXTRAS := [voice]
.venv/has-demo: EXTRAS := [demo]
.venv/has-dev: EXTRAS := [demo,metrics,postgres,voice,dev]
.venv/has-browser: EXTRAS := [browser]
.venv/has-clips: EXTRAS := [clips]
.venv/has-bot .venv/has-demo .venv/has-dev .venv/has-browser .venv/has-clips: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	@touch $@
