#include "core/model/option.h"

#include <string.h>

#include "core/base/path.h"

static const char *const type_names[] = {
	[TYPE_NONE] = "",         [TYPE_BOOL] = "BOOL",
	[TYPE_PATH] = "PATH",     [TYPE_FILEPATH] = "FILEPATH",
	[TYPE_STRING] = "STRING", [TYPE_INTERNAL] = "INTERNAL",
	[TYPE_STATIC] = "STATIC", [TYPE_UNINITIALIZED] = "UNINITIALIZED",
};

const struct option *options_find(const struct options *options, const char *name)
{
	size_t low = 0, high = options->count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (strcmp(options->items[middle].name, name) <= 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low && text_equal(options->items[low - 1].name, name) ? &options->items[low - 1]
								     : NULL;
}

static int by_name(const void *a, const void *b)
{
	return strcmp(((const struct option *)a)->name, ((const struct option *)b)->name);
}

void options_sort(struct options *options)
{
	SORT(options, by_name);
}

const char *line_place(struct arena *arena, const char *file, int line, const char *folder)
{
	return file ? arena_printf(arena, "%s:%d", path_within(file, folder), line)
		    : "the command line";
}

const char *option_place(struct arena *arena, const struct option *option, const char *folder)
{
	return line_place(arena, option->file, option->line, folder);
}

struct strings options_names(struct arena *arena, const struct options *options)
{
	struct strings names = { 0 };

	FOR_EACH(const struct option, option, *options)
		if (type_is_editable(option->type))
			PUSH(arena, &names, option->name);
	return names;
}

bool type_is_editable(enum option_type type)
{
	return type != TYPE_INTERNAL && type != TYPE_STATIC;
}

const char *type_name(enum option_type type)
{
	return type_names[type];
}

enum option_type type_from_name(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(type_names); i++)
		if (text_equal(name, type_names[i]))
			return (enum option_type)i;
	return TYPE_NONE;
}

bool value_is_found(const char *value)
{
	return !is_empty(value) && !text_equal(value, "NOTFOUND") && !text_ends(value, "-NOTFOUND");
}

enum truth value_constant(const char *value)
{
	static const char *const yes[] = { "1", "Y", "ON", "YES", "TRUE" };
	static const char *const no[] = { "0", "N", "NO", "OFF", "FALSE", "IGNORE" };

	FOR_EACH_ROW(const char *const, word, yes)
		if (text_equal_nocase(value, *word))
			return YES;
	FOR_EACH_ROW(const char *const, word, no)
		if (text_equal_nocase(value, *word))
			return NO;
	return value_is_found(value) ? UNKNOWN : NO;
}

bool value_is_true(const char *value)
{
	return value_constant(value) != NO;
}
