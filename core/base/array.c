#include "core/base/array.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void *array_reserve(struct arena *arena, void *items, size_t count, size_t *capacity,
		    size_t item_size)
{
	if (count < *capacity)
		return items;
	*capacity = count ? count * 2 : 4;

	void *grown = arena_reserve(arena, *capacity * item_size);

	return count ? memcpy(grown, items, count * item_size) : grown;
}

static size_t count_in_order(const char *items, size_t count, size_t size,
			     int (*compare)(const void *, const void *))
{
	size_t in_order = count != 0;

	while (in_order < count &&
	       compare(items + (in_order - 1) * size, items + in_order * size) <= 0)
		in_order++;
	return in_order;
}

/* Merges two adjacent sorted runs. Filling from the end means that only the second needs a copy. */
static void merge(char *items, size_t first, size_t second, size_t size,
		  int (*compare)(const void *, const void *))
{
	struct arena *scratch = arena_new();
	const char *copy =
		memcpy(arena_reserve(scratch, second * size), items + first * size, second * size);

	while (second) {
		bool from_first = first && compare(items + (first - 1) * size,
						   copy + (second - 1) * size) > 0;
		const char *item = from_first ? items + --first * size : copy + --second * size;

		memcpy(items + (first + second) * size, item, size);
	}
	arena_free(scratch);
}

/*
 * One or two sorted runs take linear time. That is the usual input, because CMake writes a cache as
 * its sorted external entries followed by its sorted internal entries.
 */
void array_sort(void *items, size_t count, size_t item_size,
		int (*compare)(const void *, const void *))
{
	char *bytes = items;
	size_t first = count_in_order(bytes, count, item_size, compare), rest = count - first;

	if (!rest)
		return;
	if (count_in_order(bytes + first * item_size, rest, item_size, compare) == rest)
		merge(bytes, first, rest, item_size, compare);
	else
		qsort(items, count, item_size, compare);
}
