#include "core/base/buffer.h"

#include <string.h>

void buffer_reserve(struct buffer *buffer, size_t size)
{
	if (size < buffer->capacity)
		return;

	char *grown = arena_reserve(buffer->arena, size + 1);

	buffer->bytes = buffer->size ? memcpy(grown, buffer->bytes, buffer->size) : grown;
	buffer->bytes[buffer->size] = '\0';
	buffer->capacity = size + 1;
}

void buffer_clear(struct buffer *buffer)
{
	buffer->size = 0;
	if (buffer->bytes)
		*buffer->bytes = '\0';
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t size)
{
	if (buffer->size + size >= buffer->capacity)
		buffer_reserve(buffer, (buffer->size + size) * 2 + 1);
	if (size)
		memcpy(buffer->bytes + buffer->size, bytes, size);
	buffer->size += size;
	buffer->bytes[buffer->size] = '\0';
}

void buffer_putc(struct buffer *buffer, char byte)
{
	buffer_add(buffer, &byte, 1);
}

void buffer_puts(struct buffer *buffer, const char *text)
{
	buffer_add(buffer, text, strlen(text));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	buffer_puts(buffer, arena_vprintf(buffer->arena, format, args));
	va_end(args);
}

const char *buffer_text(const struct buffer *buffer)
{
	return buffer->bytes ? buffer->bytes : "";
}
