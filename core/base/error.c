#include "core/base/error.h"

#include <stdio.h>

void error_set(struct error *error, const char *file, int line, const char *format, ...)
{
	va_list args;

	snprintf(error->file, sizeof(error->file), "%s", text_or(file, ""));
	error->line = line;
	error->hint[0] = '\0';
	error->was_stopped = false;
	va_start(args, format);
	vsnprintf(error->message, sizeof(error->message), format, args);
	va_end(args);
}

void error_hint(struct error *error, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(error->hint, sizeof(error->hint), format, args);
	va_end(args);
}

bool error_suggest(struct error *error, const char *name, struct strings candidates)
{
	const char *nearest = text_nearest(name, candidates);

	if (nearest)
		error_hint(error, "did you mean '%s'?", nearest);
	return nearest != NULL;
}

const char *error_text(struct arena *arena, const struct error *error)
{
	if (!*error->file)
		return arena_strdup(arena, error->message);
	if (!error->line)
		return arena_printf(arena, "%s: %s", error->file, error->message);
	return arena_printf(arena, "%s:%d: %s", error->file, error->line, error->message);
}
