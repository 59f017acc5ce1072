# Each target installs what it needs first. CMake and Ninja do the building.
.PHONY: build play test test-sanitize lint format reference demo bench clean
.NOTPARALLEL:

SHOWCASE = examples/moonwatch
# $(call compile,FOLDER,TARGETS,CMAKE OPTIONS)
compile = cmake -S . -B $(1) -G Ninja --log-level=WARNING $(3) && cmake --build $(1) --target $(2)
# $(call run_tests,FOLDER). The tests compare that folder's program with one that Clang built.
run_tests = cd $(1) && RONDEL_CLANG="$(CURDIR)/build/clang/rondel" \
	ctest --output-on-failure --no-tests=error -j "$$(getconf _NPROCESSORS_ONLN)"

build:
	@tools/install-packages build
	$(call compile,build,rondel)

play: build
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY)$(filter-out Linux,$(shell uname)),)
	build/rondel run $(SHOWCASE)
else
	build/rondel run $(SHOWCASE) --headless --replay $(SHOWCASE)/replays/demo.replay --screenshot build/moonwatch.png
	@echo "There is no display, so a recorded run was played instead. Its last frame is in build/moonwatch.png."
endif

.PHONY: test-tools
test-tools:
	@tools/install-packages build test
	$(call compile,build/clang,rondel,-DCMAKE_C_COMPILER=clang)

test: test-tools
	$(call compile,build,rondel unit_tests)
	$(call run_tests,build)

test-sanitize: test-tools
	$(call compile,build/sanitize,rondel unit_tests,-DRONDEL_SANITIZE=ON)
	$(call run_tests,build/sanitize)

lint:
	@tools/install-packages build lint
	@tools/lint

format:
	@tools/install-packages format
	@tools/format

reference:
	lua5.4 tools/api.lua >docs/reference.md

# Records the showcase's demo again, after a change to the game or to the simulation.
demo: build
	build/rondel test $(SHOWCASE) "the demo" --record $(SHOWCASE)/replays/demo.replay

# `make bench ROWS="step frame"` runs only those rows.
bench:
	@tools/install-packages build bench
	$(call compile,build,rondel benchmarks)
	lua5.4 bench/run.lua $(ROWS)

clean:
	rm -rf build
