#include "core/base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One block per allocation lets AddressSanitizer see an overrun. */
#ifdef __SANITIZE_ADDRESS__
#define BLOCK_SIZE 4
#else
#define BLOCK_SIZE 32768
#endif

struct block {
	struct block *next;
	alignas(max_align_t) char bytes[];
};

struct arena {
	struct block *blocks;
	char *spare;
	size_t spare_size;
};

static void *zeroed(size_t size)
{
	void *memory = calloc(1, size);

	if (!memory)
		abort();
	return memory;
}

struct arena *arena_new(void)
{
	return zeroed(sizeof(struct arena));
}

void arena_free(struct arena *arena)
{
	while (arena && arena->blocks) {
		struct block *block = arena->blocks;

		arena->blocks = block->next;
		free(block);
	}
	free(arena);
}

static char *add_block(struct arena *arena, size_t size)
{
	if (size > SIZE_MAX / 2)
		abort();

	struct block *block = zeroed(sizeof(*block) + size);

	block->next = arena->blocks;
	arena->blocks = block;
	return block->bytes;
}

void *arena_alloc(struct arena *arena, size_t size)
{
	if (size >= BLOCK_SIZE / 4 || size == 0)
		return add_block(arena, size);

	size_t padded = (size / alignof(max_align_t) + 1) * alignof(max_align_t);

	if (padded > arena->spare_size) {
		arena->spare = add_block(arena, BLOCK_SIZE);
		arena->spare_size = BLOCK_SIZE;
	}
	arena->spare += padded;
	arena->spare_size -= padded;
	return arena->spare - padded;
}

char *arena_copy(struct arena *arena, const char *bytes, size_t size)
{
	char *copy = arena_alloc(arena, size + 1);

	return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strdup(struct arena *arena, const char *text)
{
	return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_vprintf(struct arena *arena, const char *format, va_list args)
{
	va_list measuring;

	va_copy(measuring, args);
	int length = vsnprintf(NULL, 0, format, measuring);
	va_end(measuring);
	if (length < 0)
		abort();

	char *text = arena_alloc(arena, (size_t)length + 1);

	vsnprintf(text, (size_t)length + 1, format, args);
	return text;
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	char *text = arena_vprintf(arena, format, args);
	va_end(args);
	return text;
}
