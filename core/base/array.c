#include "core/base/array.h"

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

void array_sort(void *items, size_t count, size_t item_size,
		int (*compare)(const void *, const void *))
{
	const char *bytes = items;
	size_t in_order = 1;

	/* What CMake wrote is sorted already. */
	while (in_order < count &&
	       compare(bytes + (in_order - 1) * item_size, bytes + in_order * item_size) <= 0)
		in_order++;
	if (in_order < count)
		qsort(items, count, item_size, compare);
}
