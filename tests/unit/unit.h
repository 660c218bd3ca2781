/* Unit tests register themselves. Each runs in a scratch folder, with a fresh context as `t`. */
#ifndef PTCONF_UNIT_H
#define PTCONF_UNIT_H

/* cmocka.h needs these first. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* cmocka's fail() would clash with the one in core/base/error.h. */
#undef fail

#include "core/base/context.h"

void unit_register(const char *name, void (*test)(struct context *t));

#define UNIT_TEST(name)                                                \
	static void name(struct context *t);                           \
	__attribute__((constructor)) static void register_##name(void) \
	{                                                              \
		unit_register(#name, name);                            \
	}                                                              \
	static void name(struct context *t)

/* Writes a file below the context's root, which is the scratch folder. */
void unit_write(const struct context *t, const char *path, const char *text);
void unit_write_program(const struct context *t, const char *path, const char *script);

#endif
