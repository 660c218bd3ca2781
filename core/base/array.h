/*
 * Growable arrays in an arena. A zeroed array is empty. Copying the struct
 * shares the items, so push to one copy only.
 */
#ifndef PTCONF_ARRAY_H
#define PTCONF_ARRAY_H

#include "core/base/arena.h"

/* The members of an array: struct gpus { ARRAY_OF(struct gpu); }; */
#define ARRAY_OF(type) \
	type *items;   \
	size_t count, capacity

/* Appends a value. Pointers to earlier items go stale. */
#define PUSH(arena, array, ...)                                                                    \
	((array)->items = array_reserve(arena, (array)->items, (array)->count, &(array)->capacity, \
					sizeof(*(array)->items)),                                  \
	 (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)

/* Gives an empty array room for `room` items, so that it need not be copied as it grows. */
#define RESERVE(arena, array, room)  \
	((array)->capacity = (room), \
	 (array)->items = arena_reserve(arena, (array)->capacity * sizeof(*(array)->items)))

#define LAST(array) (&(array).items[(array).count - 1])

/* Points item at each element in turn. The array expression is evaluated repeatedly. */
#define FOR_EACH(type, item, array) \
	for (type *item = (array).items; item && item < (array).items + (array).count; item++)

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))
#define FOR_EACH_ROW(type, row, table) \
	for (type *row = (table); row < (table) + COUNT_OF(table); row++)

/* Returns `items`, or a larger copy of them if one more item would not fit. */
void *array_reserve(struct arena *arena, void *items, size_t count, size_t *capacity,
		    size_t item_size) NEVER_NULL;

/* qsort that accepts an empty array's NULL. */
void array_sort(void *items, size_t count, size_t item_size,
		int (*compare)(const void *, const void *));
#define SORT(array, compare) \
	array_sort((array)->items, (array)->count, sizeof(*(array)->items), compare)

#endif
