# `make help` lists the targets. Everything that is built goes under build/.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory

VERSION := 0.1.0
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# A flavour is one set of compiler flags, with a folder of its own.
FLAVOUR ?= release
OUT := build/$(FLAVOUR)
CFLAGS ?= -O2 -g
FLAGS_release := $(CFLAGS) -flto=auto
FLAGS_sanitized := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
	-fno-omit-frame-pointer
FLAGS := -std=c11 -pthread $(FLAGS_$(FLAVOUR))
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wvla -Wwrite-strings -Wundef

ENGINE_SOURCES := $(wildcard engine/*/*.c)
objects = $(patsubst %.c,$(OUT)/%.o,$(1))

$(OUT)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(WARNINGS) -I. $(CPPFLAGS) -MMD -MP -c $< -o $@

$(OUT)/libbotifarra.a: $(call objects,$(ENGINE_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^

all: $(OUT)/libbotifarra.a

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
