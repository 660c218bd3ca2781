/* Runs one unit test. Usage: run NAME, in an empty folder. */
#include <locale.h>
#include <stdio.h>
#include <sys/stat.h>

#include "tests/unit/unit.h"

#include "core/base/file.h"
#include "core/base/path.h"

enum { MOST_TESTS = 200 };

static struct unit {
	const char *name;
	void (*test)(struct context *t);
} units[MOST_TESTS];
static size_t unit_count;

void unit_register(const char *name, void (*test)(struct context *t))
{
	if (unit_count < MOST_TESTS)
		units[unit_count++] = (struct unit){ name, test };
}

void unit_write(const struct context *t, const char *path, const char *text)
{
	struct image image = image_of_text(context_path(t, path), text);
	struct strings steps = text_split(t->arena, path_parent(t->arena, path), "/");
	const char *folder = t->root;
	struct error error;

	FOR_EACH_STRING(step, steps) {
		folder = path_join(t->arena, folder, step);
		assert_true(folder_create(folder, &error));
	}
	assert_true(file_write(&image, &error));
}

void unit_write_program(const struct context *t, const char *path, const char *script)
{
	unit_write(t, path, arena_printf(t->arena, "#!/bin/sh\n%s\n", script));
	assert_int_equal(chmod(context_path(t, path), 0755), 0);
}

static void run_unit(void **state)
{
	const struct unit *unit = *state;
	struct context context = { .arena = arena_new() };

	context.root = path_resolve(context.arena, ".");
	context.env = env_with(context.arena, context.env, "PATH", context_path(&context, "/bin"));
	unit->test(&context);
	arena_free(context.arena);
}

int main(int argc, char **argv)
{
	setlocale(LC_CTYPE, "C.UTF-8");
	for (size_t i = 0; i < unit_count && argc == 2; i++) {
		const struct CMUnitTest tests[] = { { units[i].name, run_unit, NULL, NULL,
						      &units[i] } };

		if (text_equal(units[i].name, argv[1]))
			return cmocka_run_group_tests(tests, NULL, NULL);
	}
	fputs("usage: run NAME\n", stderr);
	return 2;
}
