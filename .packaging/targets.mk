# Installing and packaging: the Makefile includes this.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib

build/botifarra.1: .packaging/manual .packaging/manual.awk .packaging/botifarra.1.in build/botifarra
	$(call say,GEN)$< $(EMULATOR) build/botifarra > $@

build/copyright: .packaging/copyright LICENSE $(GEN)/page_files.c $(GEN)/web_files.c
	$(call say,GEN)$< > $@

.PHONY: built install uninstall deb prove-install

# Under sudo, building would leave root's files in somebody's checkout. The words' headers are written
# only when they change, so their age says nothing: $(WORDS) answers for them.
built:
	@if $(MAKE) --question $(addprefix --assume-old=,$(wildcard $(GEN)/words/*.h)) $(PRODUCTS); then :; \
	elif [ "$$(id -u)" = 0 ] && [ "$$(stat -c %u .)" != 0 ]; then \
		echo "Run 'make' first, as the owner of this folder." >&2; exit 1; \
	else $(MAKE) all; fi

# The paths go by the environment, so that none needs quoting.
install uninstall: export DESTDIR := $(DESTDIR)
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export LIBDIR := $(LIBDIR)

install: built ## Install under PREFIX=/usr/local; DESTDIR and LIBDIR are honoured
	@.packaging/install $(VERSION)

uninstall: ## Remove what that installed, and no data
	@.packaging/install --remove

deb: ## Install what is missing, and build a Debian package in build/
	@.scripts/setup build deb
	@$(MAKE) built
	@.packaging/deb/build $(VERSION)

prove-install: ## Install in fresh Debian roots and play; ONLY="checkout source package upgrade image"
	@.scripts/setup build roots
	@$(AGAIN) example
	@tests/install/prove $(ONLY)
