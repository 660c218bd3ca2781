/* A growable byte string. Initialise it as { .arena = arena }. */
#ifndef PTCONF_BUFFER_H
#define PTCONF_BUFFER_H

#include "core/base/arena.h"

struct buffer {
	struct arena *arena;
	char *bytes;
	size_t size, capacity;
};

/* Makes room for a total of `size` bytes. */
void buffer_reserve(struct buffer *buffer, size_t size);

/* Empties the buffer, and keeps its capacity. */
void buffer_clear(struct buffer *buffer);

void buffer_add(struct buffer *buffer, const char *bytes, size_t size);
void buffer_putc(struct buffer *buffer, char byte);
void buffer_puts(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents with a NUL after them; they live in the buffer's arena. */
const char *buffer_text(const struct buffer *buffer) NEVER_NULL;

#endif
