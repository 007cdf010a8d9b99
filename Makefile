# `make help` lists the targets. Everything that is built goes under build/.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

# The version is stated once, in the library's header.
HEADER := engine/library/botifarra.h
VERSION := $(shell sed -n 's/^.define BOTIFARRA_VERSION "\(.*\)"/\1/p' $(HEADER))
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# ---- Compiling -----------------------------------------------------------------------------------

# A flavour is one set of compiler flags, with a folder of its own.
FLAVOUR ?= release
OUT := build/$(FLAVOUR)
GEN := build/generated
WORDS := $(GEN)/words.made

CFLAGS ?= -g
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
# To cross-compile, set these too: the build runs a tool of its own, and the program for its help.
CC_FOR_BUILD ?= $(CC)
EMULATOR ?=

# Fortifying needs optimisation, and a level that the compiler or the user has chosen is kept.
MACROS := $(shell $(CC) -O2 $(CFLAGS) $(CPPFLAGS) -dM -E - </dev/null 2>/dev/null)
defined = $(filter $(1),$(MACROS))
HARDENING := -fstack-protector-strong -fstack-clash-protection \
	$(if $(call defined,__OPTIMIZE__),$(if $(call defined,_FORTIFY_SOURCE),,-D_FORTIFY_SOURCE=2)) \
	$(if $(call defined,__x86_64__),-fcf-protection) \
	$(if $(call defined,__aarch64__),-mbranch-protection=standard)
LINK_FLAGS_release := -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed

# -fPIC lets the library go into a shared object. CFLAGS add to all this, and have the last word.
OPTIMISED := -O2 -fPIC -fno-semantic-interposition $(HARDENING)
FLAGS_release := $(OPTIMISED) $(CFLAGS)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -DWITH_ADDRESS_SANITIZER
FLAGS_sanitized := -O1 -g $(SANITIZERS) -fno-omit-frame-pointer
FLAGS_threads := -O1 -g -fsanitize=thread
FLAGS_fuzz := -O1 -gline-tables-only -fsanitize=fuzzer-no-link $(SANITIZERS)
# .ci/run builds the release with these same flags, so that the cache compiles both at once.
FLAGS_lint := $(OPTIMISED) -g -Werror
FLAGS := -std=c11 -pthread $(FLAGS_$(FLAVOUR))
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wvla -Wwrite-strings -Wundef

# And libcsv, which pkg-config does not know.
PACKAGES := libmicrohttpd libwebsockets libuv jansson libpq openssl libjwt libsodium libutf8proc \
	libcurl libidn2 libnats libjpeg libpng libwebp lcms2
PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES) 2>/dev/null))
LIBS := $(shell $(PKG_CONFIG) --libs $(PACKAGES) 2>/dev/null) -lcsv -lm
SERVER_FLAGS := -D_GNU_SOURCE -DVERSION='"$(VERSION)"' -Ibuild $(PACKAGE_FLAGS)

NOT_FOR_APPS := $(wildcard $(patsubst %,engine/%/*.c,daily duplicate learn tournament train))
LIBRARY_SOURCES := $(filter-out $(NOT_FOR_APPS),$(wildcard engine/*/*.c)) $(GEN)/bot_weights.c \
	$(GEN)/deep_weights.c
ENGINE_SOURCES := $(LIBRARY_SOURCES) $(NOT_FOR_APPS) $(GEN)/train_weights.c
LISTS := $(addprefix $(GEN)/,errors.def limits.def metrics.def)
SERVER_SOURCES := $(filter-out api/cli/main.c,$(wildcard api/*/*.c api/*/*/*.c))
TEST_SOURCES := $(wildcard tests/unit/*.c tests/sim/*.c tests/sim/cluster/*_store.c)
TEST_MAINS := $(wildcard tests/unit/test_*.c tests/sim/test_*.c tests/sim/cluster/test_*.c)
SIM_SOURCES := $(filter-out $(TEST_MAINS) %/either_store.c,$(wildcard tests/sim/cluster/*.c))
LOAD_MAINS := $(addprefix tests/bench/load/,players.c relay.c requests.c)
LOAD_SOURCES := $(filter-out $(LOAD_MAINS),$(wildcard tests/bench/load/*.c))
objects = $(patsubst %.c,$(OUT)/%.o,$(1))

# Commands are shown in full with V=1.
say = $(if $(V),,@echo '  $(1) $@';)
# No object names the checkout's folder, so every clone builds the same ones.
COMPILE = $(COMPILER_CACHE) $(CC) '-ffile-prefix-map=$(CURDIR)=.' $(FLAGS) $(WARNINGS) -I. \
	$(CPPFLAGS) -MMD -MP -c $< -o $@
LINK = $(CC) $(FLAGS) $(LINK_FLAGS_$(FLAVOUR)) $(LDFLAGS) $^ -o $@

# The checks keep their objects in ccache. Comments count, since one can silence a warning.
test lint races fuzz: export COMPILER_CACHE ?= ccache
export CCACHE_COMMENTS := true

# The engine gets neither POSIX nor any library: it is plain C11. Fused multiplications round
# differently, and a bot's seed would not give the same choice on every processor.
$(OUT)/engine/%.o: engine/%.c $(HEADER) | $(WORDS)
	@mkdir -p $(@D)
	$(call say,CC)$(COMPILE) -ffp-contract=off

# At -O1 a sanitized search takes twice as long. The networks write only to their own stacks, so
# they have no race to find.
build/sanitized/engine/bot/%.o build/sanitized/engine/deep/%.o build/sanitized/engine/solver/%.o: \
	FLAGS += -O2 -fno-sanitize-address-use-after-scope
build/threads/engine/bot/policy.o build/threads/engine/deep/deep.o: FLAGS += -O2 -fno-sanitize=thread

$(OUT)/%.o: %.c $(HEADER) | $(GEN)/sql.h $(LISTS) $(WORDS)
	@mkdir -p $(@D)
	$(call say,CC)$(COMPILE) $(SERVER_FLAGS)

$(OUT)/libengine.a: $(call objects,$(ENGINE_SOURCES))
	$(call say,AR)rm -f $@ && $(AR) rcs $@ $^

GENERATED_SOURCES := $(addprefix $(GEN)/,sql.c assets.c web_files.c page_files.c features.c)
$(OUT)/libserver.a: $(call objects,$(SERVER_SOURCES) $(GENERATED_SOURCES))
	$(call say,AR)rm -f $@ && $(AR) rcs $@ $^

$(OUT)/botifarra: $(OUT)/api/cli/main.o $(OUT)/libserver.a $(OUT)/libengine.a
	$(call say,LD)$(LINK) $(LIBS)

$(OUT)/tests/bench/%: $(OUT)/tests/bench/%.o $(OUT)/libengine.a
	$(call say,LD)$(LINK) -lm

$(OUT)/tests/bench/coach: $(call objects,tests/bench/coach.c tests/unit/coach_audit.c \
		tests/unit/claims.c) $(OUT)/libengine.a
	$(call say,LD)$(LINK) -lm

$(OUT)/tests/bench/tournament: $(call objects,tests/bench/tournament.c tests/unit/championship.c) \
		$(OUT)/libengine.a
	$(call say,LD)$(LINK) -lm

# The self-play that engine/train/learn.py calls.
$(OUT)/lessons.so: $(OUT)/engine/train/lessons.o $(OUT)/libengine.a
	$(call say,LD)$(CC) $(FLAGS) -shared $(LDFLAGS) $^ -o $@

LOAD_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(LOAD_MAINS))
$(LOAD_PROGRAMS): %: %.o $(call objects,$(LOAD_SOURCES) api/base/buffer.c api/base/memory.c)
	$(call say,LD)$(LINK)

$(OUT)/libtesting.a: $(call objects,$(filter-out $(TEST_MAINS),$(TEST_SOURCES)))
	$(call say,AR)rm -f $@ && $(AR) rcs $@ $^

TEST_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(TEST_MAINS))
$(TEST_PROGRAMS): %: %.o $(OUT)/libtesting.a $(OUT)/libserver.a $(OUT)/libengine.a
	$(call say,LD)$(LINK) $(LIBS) -lcmocka

SIMULATOR := $(OUT)/tests/sim/cluster/simulate
SIM_LIBS := -Wl,--wrap=clock_gettime $(LIBS) -lcmocka
$(SIMULATOR): $(call objects,$(SIM_SOURCES)) $(OUT)/libtesting.a $(OUT)/libserver.a $(OUT)/libengine.a
	$(call say,LD)$(LINK) $(SIM_LIBS)

# A short run, twice over to show that a seed replays it; and then with faults put into the code.
$(SIMULATOR).run: $(SIMULATOR)
	@$< 5000 1 >$@.out && $< 5000 1 | cmp - $@.out && tail -n 2 $@.out
	@tests/sim/cluster/sabotage $(OUT)/sabotage "$(CC) $(FLAGS) -I. $(SERVER_FLAGS:-DVERSION%=)" \
		"$(call objects,$(SIM_SOURCES)) $(addprefix $(OUT)/lib,testing.a server.a engine.a) $(SIM_LIBS)"

# Some targets define a few of the server's functions themselves, and theirs must win.
FUZZ_MAINS := $(wildcard tests/fuzz/fuzz_*.c)
FUZZ_SUPPORT := $(filter-out $(FUZZ_MAINS),$(wildcard tests/fuzz/*.c)) tests/sim/invariants.c
$(patsubst %.c,$(OUT)/%,$(FUZZ_MAINS)): %: %.o $(call objects,$(FUZZ_SUPPORT)) \
		$(OUT)/libserver.a $(OUT)/libengine.a
	$(call say,LD)$(LINK) -fsanitize=fuzzer -Wl,--allow-multiple-definition $(LIBS) -lcmocka
$(OUT)/tests/fuzz/fuzz_page: private LIBS += -Wl,--wrap=MHD_get_connection_values

# What an app links. Only the names of botifarra.h stay global, so none of ours can clash with its.
build/libbotifarra.a: $(call objects,$(LIBRARY_SOURCES))
	$(call say,AR)$(CC) -r -nostdlib $^ -o $(OUT)/botifarra.o
	@$(OBJCOPY) --wildcard --keep-global-symbol='botifarra_*' $(OUT)/botifarra.o
	@rm -f $@ && $(AR) rcs $@ $(OUT)/botifarra.o

AMALGAMATION := build/amalgamation/botifarra.c
$(AMALGAMATION): .scripts/amalgamate $(LIBRARY_SOURCES) $(wildcard engine/*/*.h) $(WORDS)
	@mkdir -p $(@D) && cp $(HEADER) $(@D)
	$(call say,GEN)$< $(LIBRARY_SOURCES) > $@

# The library for the client package and the pages. It imports nothing, so a failed assertion could
# not be printed. The stack comes first, where an overflow traps.
WASM_CC ?= clang
WASM := $(GEN)/botifarra.wasm
$(WASM): $(AMALGAMATION)
	$(call say,WASM)$(WASM_CC) --target=wasm32-wasi -std=c11 -O2 -DNDEBUG -msimd128 -mbulk-memory \
		-mnontrapping-fptoint -msign-ext -fvisibility=default -nostartfiles $< -o $@ \
		-Wl,--no-entry,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576

# Replaced, not overwritten, so that a running server is left alone.
build/botifarra: build/release/botifarra
	@ln -f $< $@

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)

# ---- What the program carries inside it ----------------------------------------------------------

SQL_FILES := $(sort $(wildcard api/*/*.sql api/*/*/*.sql))
SCHEMAS := $(sort $(wildcard openapi/schemas/*.yaml))
ASSETS := $(sort $(wildcard migrations/*.sql migrations/*/*.sql)) migrations/functions/version \
	$(GEN)/openapi.json $(GEN)/asyncapi.json

$(GEN)/sql.h $(GEN)/sql.c: $(GEN)/sql.%: .scripts/statements.awk $(SQL_FILES)
	@mkdir -p $(@D)
	$(call say,GEN)awk -v output=$* -f $^ /dev/null > $@

# Only the headers that change are written again, so make looks at each after this has run.
$(WORDS): $(GEN)/bundle $(shell find api/words)
	$(call say,GEN)node api/words/compile.mjs $< api/words $(GEN)/words
	@touch $@
$(GEN)/words/%.h: $(WORDS) ;

# Each folder declares its own errors, limits and metrics.
$(foreach list,$(notdir $(LISTS)), \
	$(eval $(GEN)/$(list): $(sort $(wildcard api/*/$(list) api/*/*/$(list)))))
$(LISTS): api/features
	@mkdir -p $(@D)
	$(call say,GEN)awk 'FNR == 1 { print "#line 1 \"" FILENAME "\"" } 1' $(filter %.def,$^) > $@

# The folder counts too, so that a removed file is noticed.
$(GEN)/assets.c: .scripts/embed $(ASSETS) migrations/functions
	$(call say,GEN)$< assets $(ASSETS) > $@

# A table of their own, so that a change to the spec does not compile Swagger UI again.
OWN_WEB_FILES := $(sort $(wildcard api/web/docs.*))
SWAGGER_FILES := $(addprefix api/web/node_modules/swagger-ui-dist/,swagger-ui.css \
	swagger-ui-bundle.js swagger-ui-bundle.js.LICENSE.txt LICENSE NOTICE)
$(GEN)/web_files.c: .scripts/embed $(OWN_WEB_FILES) api/web/node_modules/.installed
	@mkdir -p $(@D)
	$(call say,GEN)$< web_files $(OWN_WEB_FILES) $(SWAGGER_FILES) > $@

# The folders count too, so that a removed source is noticed.
CLIENT_SOURCES := $(addprefix api/client/,package.json tsconfig.json) $(shell find api/client/src)
PAGE_SOURCES := api/web/build.mjs api/web/tsconfig.json $(CLIENT_SOURCES) \
	$(shell find api/web/src api/web/workers api/web/public)
$(GEN)/page_files.c: .scripts/embed $(PAGE_SOURCES) $(WORDS) $(WASM) api/web/node_modules/.installed
	@mkdir -p $(@D)
	$(call say,WEB)node api/web/build.mjs build/web
	@$< page_files $(addprefix build/web/,index.html service-worker.js assets/* gzip/*) > $@

$(GEN)/%_weights.c: .scripts/embed-weights engine/%/weights/lliure.bin engine/%/weights/obligada.bin
	@mkdir -p $(@D)
	$(call say,GEN)$< $* $(filter %.bin,$^) > $@

$(GEN)/deep_weights.c: .scripts/embed-deep engine/deep/weights.bin
	@mkdir -p $(@D)
	$(call say,GEN)$^ > $@

$(GEN)/features.c: .scripts/list-features api/features
	@mkdir -p $(@D)
	$(call say,GEN)$^ > $@

$(GEN)/bundle: openapi/bundle.c
	@mkdir -p $(@D)
	$(call say,CC)$(CC_FOR_BUILD) -std=c11 $(WARNINGS) $< -o $@ \
		$$(pkg-config --cflags --libs jansson yaml-0.1)

$(GEN)/version.yaml: $(HEADER)
	@mkdir -p $(@D)
	$(call say,GEN)echo "info: {version: '$(VERSION)'}" > $@

$(GEN)/openapi.bundled: $(GEN)/bundle openapi/openapi.yaml $(sort $(wildcard openapi/paths/*.yaml)) \
		$(SCHEMAS) $(GEN)/version.yaml
	$(call say,GEN)$^ > $@

$(GEN)/asyncapi.bundled: $(GEN)/bundle openapi/asyncapi.yaml $(SCHEMAS) $(GEN)/version.yaml
	$(call say,GEN)$^ > $@

SPECS := $(GEN)/openapi.json $(GEN)/asyncapi.json
$(SPECS): %.json: openapi/for-generators.mjs %.bundled $(GEN)/errors.def
	$(call say,GEN)node $^ > $@

%/node_modules/.installed: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

# ---- The client package --------------------------------------------------------------------------

CLIENT := build/botifarra-client-$(VERSION).tgz

$(GEN)/contract.d.ts: api/client/types.mjs $(SPECS) api/client/node_modules/.installed
	$(call say,GEN)node $(filter-out %/.installed,$^) > $@

$(CLIENT): api/client/build.mjs $(CLIENT_SOURCES) $(GEN)/contract.d.ts $(WASM) $(wildcard docs/*.md)
	$(call say,PACK)node $< build/client $(VERSION) $(GEN)/contract.d.ts $(WASM)
	@rm -f build/botifarra-client-*.tgz # the manual installs it by that pattern
	@npm pack ./build/client --pack-destination build --loglevel=error >/dev/null

# The example imports the package by name, as any app does.
EXAMPLE := docs/example/node_modules/.client
$(EXAMPLE): $(CLIENT) docs/example/node_modules/.installed
	@rm -rf $(@D)/botifarra-client && mkdir $(@D)/botifarra-client
	@tar -xzf $< --strip-components=1 -C $(@D)/botifarra-client && touch $@

# ---- Targets -------------------------------------------------------------------------------------

# Libraries are looked up when make starts, so what follows a set-up runs in a make of its own.
AGAIN = $(MAKE) -j$(JOBS)
NODE_MODULES := tests/node_modules/.installed $(EXAMPLE)

.PHONY: train all products run cluster play test lint format bench clean help unit-tests api-tests tidy \
	amalgamation client example generators circles page-types lint-pages fuzz races sim soak chaos upgrade \
	browsers freeze

PRODUCTS := build/botifarra build/libbotifarra.a $(AMALGAMATION) build/botifarra.1 build/copyright

all: ## Build build/botifarra, build/libbotifarra.a and the man page
	@.scripts/setup --check build
	@$(AGAIN) products

products: $(PRODUCTS)
	@:

amalgamation: ## Write the library as one C file and its header, in build/amalgamation
	@.scripts/setup --check build
	@$(AGAIN) $(AMALGAMATION)

run: ## Install what is missing, build, and serve
	@.scripts/setup build run
	@$(AGAIN) build/botifarra
	@exec build/botifarra serve

cluster: ## Serve on three nodes, with NATS and a PostgreSQL that lasts until Ctrl-C
	@.scripts/setup build run nats
	@$(AGAIN) build/botifarra
	@exec .scripts/cluster build/botifarra '$(NODES)' '$(PORT)'

play: ## Play against three bots at the server that `make run` started
	@.scripts/setup build
	@$(AGAIN) --silent example
	@node docs/example/play.mjs

client: ## Pack the npm package, as build/botifarra-client-VERSION.tgz
	@.scripts/setup build
	@$(AGAIN) $(CLIENT)

example: $(EXAMPLE) ## Install that package beside docs/example/play.mjs
	@:

test: ## Install what is missing, and run every test
	@.scripts/setup build run node test browser
	@$(AGAIN) $(PRODUCTS) $(LOAD_PROGRAMS) $(NODE_MODULES)
	@$(AGAIN) --output-sync FLAVOUR=sanitized unit-tests
	node --test --test-reporter=spec tests/bench/load/players.test.mjs
	@$(AGAIN) FLAVOUR=sanitized api-tests

unit-tests: $(TEST_PROGRAMS:=.run) $(SIMULATOR).run

$(TEST_PROGRAMS:=.run): %.run: %
	@$<

api-tests: $(OUT)/botifarra $(NODE_MODULES)
	BOTIFARRA_PROGRAM=$(abspath $<) npm --prefix tests --silent test

FUZZERS := $(patsubst %,build/fuzz/tests/fuzz/fuzz_%, \
	$(or $(ONLY),$(FUZZ_MAINS:tests/fuzz/fuzz_%.c=%)))

fuzz: ## Fuzz each parser for SECONDS=300; ONLY="uri save" picks some
	@.scripts/setup build test sanitizers
	@$(AGAIN) FLAVOUR=fuzz CC=clang $(FUZZERS)
	@printf '%s\n' $(FUZZERS) | xargs -P $(JOBS) -n 1 .scripts/fuzz $(or $(SECONDS),300)

# Of tests/browser, those that need no more than Playwright can do with Firefox.
IN_FIREFOX := account daily frozen-tab history offline shell table-alone table-people

browsers: ## Run the main browser tests in Firefox, and the main journeys in WebKit
	@.scripts/setup build run node firefox webkit
	@$(AGAIN) build/botifarra $(NODE_MODULES)
	TEST_BROWSER=firefox npm --prefix tests --silent test -- \
		$(addprefix browser/,$(or $(ONLY),$(IN_FIREFOX) webkit/journeys))

races: ## Run the black-box tests under ThreadSanitizer; ONLY="tables chat" picks some
	@.scripts/setup build run node test browser
	@$(AGAIN) $(PRODUCTS) $(NODE_MODULES)
	@$(AGAIN) FLAVOUR=threads build/threads/botifarra
	@.scripts/races build/threads $(ONLY)

sim: ## Run the rooms of several nodes on virtual time, through FAULTS=100000; SEED=1 replays a run
	@.scripts/setup build test
	@$(AGAIN) --silent $(SIMULATOR)
	@$(SIMULATOR) $(or $(FAULTS),100000) $(SEED)

soak: ## Let players come and go for MINUTES=20, and check that memory and descriptors stay flat
	@.scripts/setup build run node
	@$(AGAIN) build/botifarra $(NODE_MODULES)
	@BOTIFARRA_PROGRAM=$(abspath build/botifarra) node tests/soak/soak.mjs $(or $(MINUTES),20)

chaos: ## Play hundreds of games on three nodes through a hundred faults; SEED=1 picks the faults
	@.scripts/setup build run nats node
	@$(AGAIN) build/botifarra $(NODE_MODULES)
	@BOTIFARRA_PROGRAM=$(abspath build/botifarra) node tests/chaos/run.mjs $(SEED)

# The version and the commit of the last release before this one. A clone may have no tags.
LAST_RELEASE := $(file <tests/compatibility/last-release)
EARLIER := build/releases/$(firstword $(LAST_RELEASE))

$(EARLIER)/build/botifarra:
	mkdir -p $(EARLIER) && git archive $(lastword $(LAST_RELEASE)) | tar -x -C $(EARLIER)
	$(MAKE) -C $(EARLIER) build/botifarra

upgrade: ## Upgrade three nodes from the last release, one at a time and under play
	@.scripts/setup build run nats node
	@$(AGAIN) build/botifarra $(NODE_MODULES) $(EARLIER)/build/botifarra
	@BOTIFARRA_PROGRAM=$(abspath build/botifarra) node tests/chaos/run.mjs '$(SEED)' \
		$(abspath $(EARLIER)/build/botifarra)

freeze: ## Write this version's fixtures, which every later version is tested against
	@.scripts/setup build run node
	@$(AGAIN) build/botifarra $(NODE_MODULES)
	@BOTIFARRA_PROGRAM=$(abspath build/botifarra) node tests/compatibility/freeze.mjs $(VERSION)

C_FILES := $(wildcard engine/*/*.[ch] api/*/*.[ch] api/*/*/*.[ch] tests/*/*.[ch] \
	tests/*/*/*.[ch] openapi/*.c)
C_SOURCES := $(filter %.c,$(C_FILES))
SHELL_SCRIPTS = $(shell grep -rlE '^.!/.*sh$$' .ci .scripts .packaging $(wildcard docker tests/install))

lint: ## Check format, warnings, include directions, call circles, the specs and the scripts
	@.scripts/setup build node test lint
	@$(AGAIN) $(NODE_MODULES) $(GEN)/openapi.json $(GEN)/asyncapi.json page-types
	@clang-format --dry-run --Werror $(C_FILES)
	.scripts/check-includes
	shellcheck $(SHELL_SCRIPTS)
	node tests/ruff.mjs engine/train/*.py
	mypy --config-file engine/train/mypy.ini engine/train
	npm --prefix tests --silent run lint
	@$(AGAIN) FLAVOUR=lint CC=gcc tidy circles

generators: ## Run code generators on the specs; KOTLINC=kotlinc, SWIFTC=swiftc and DART=dart compile those
	@.scripts/setup build
	@$(AGAIN) $(SPECS) tests/node_modules/.installed tests/generators/node_modules/.installed
	node --test --test-reporter=spec tests/generators/generators.test.mjs

page-types: $(GEN)/contract.d.ts $(WORDS) api/web/node_modules/.installed
lint-pages: page-types
	npm --prefix tests --silent run lint:pages

tidy: $(patsubst %.c,$(OUT)/%.tidy,$(C_SOURCES))

MODULES = $(shell find api docs tests -name node_modules -prune -o \
	\( -name '*.ts' -o -name '*.tsx' -o -name '*.m[jt]s' \) -print)

circles: $(call objects,$(C_SOURCES)) tests/node_modules/.installed
	@.scripts/check-circles $(filter %.o,$^) $(MODULES)

# How many steps the analyzer follows in each function. Its own 225000 takes over twice as long.
ANALYZER_STEPS ?= 40000

# Making the object gives gcc's warnings, and it stands for the source and every header that it
# includes. clang-tidy gives clang's.
$(OUT)/%.tidy: $(OUT)/%.o .clang-tidy .scripts/tidy
	$(call say,TIDY).scripts/tidy $*.c -std=c11 $(WARNINGS) -I. \
		$(if $(filter engine/%,$*),,$(SERVER_FLAGS)) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS)
	@touch $@

format: ## Rewrite every source file in the house style
	@.scripts/setup node lint
	@$(AGAIN) tests/node_modules/.installed
	clang-format -i $(C_FILES)
	npm --prefix tests --silent run format
	node tests/ruff.mjs --write engine/train/*.py

BENCHES := $(sort $(wildcard $(foreach name,$(or $(ONLY),*),tests/bench/$(name).c \
	tests/bench/$(name).mjs)))
BENCH_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(filter %.c,$(BENCHES)))

bench: ## Measure the figures of docs/performance.md; ONLY="moves me" picks files of tests/bench
	$(if $(BENCHES),,$(error ONLY names no .c or .mjs file of tests/bench))
	@.scripts/setup build run node
	@$(AGAIN) build/botifarra $(BENCH_PROGRAMS) $(LOAD_PROGRAMS) $(NODE_MODULES) \
		$(if $(filter %.mjs,$(BENCHES)),tests/bench/colyseus/node_modules/.installed)
	@set -e; for program in $(BENCH_PROGRAMS); do $$program; done
	@set -e; for script in $(filter %.mjs,$(BENCHES)); do \
		BOTIFARRA_PROGRAM=$(abspath build/botifarra) node $$script; done

PYTHON ?= python3

train: ## Teach the deep network more, with PyTorch; OPTIONS="--millions 500" or OPTIONS=--help
	@PYTHON='$(PYTHON)' .scripts/setup build train
	@$(AGAIN) build/release/lessons.so
	$(PYTHON) -B engine/train/learn.py build/release/lessons.so engine/deep/weights.bin $(OPTIONS)

clean: ## Remove what was built
	rm -rf build

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile .packaging/targets.mk tests/processors/targets.mk | expand -t 15

# An image's builder is not given the tests.
include .packaging/targets.mk $(wildcard tests/*/targets.mk)
