#include "core/base/version.h"

#include <stdlib.h>

bool version_is_valid(const char *text)
{
	return text && *text >= '0' && *text <= '9';
}

/* Returns the next field, or 0 past the last, where *at becomes NULL. */
static long next_field(const char **at)
{
	char *end;

	if (!version_is_valid(*at)) {
		*at = NULL;
		return 0;
	}

	long field = strtol(*at, &end, 10);

	*at = *end == '.' && version_is_valid(end + 1) ? end + 1 : NULL;
	return field;
}

static int compare(const char *a, const char *b, bool to_the_end_of_a)
{
	while (b || (a && to_the_end_of_a)) {
		long left = next_field(&a), right = next_field(&b);

		if (left != right)
			return left < right ? -1 : 1;
	}
	return 0;
}

int version_compare(const char *a, const char *b)
{
	return compare(a, b, true);
}

int version_compare_to_bound(const char *version, const char *bound)
{
	return compare(version, bound, false);
}

long version_major(const char *version)
{
	return next_field(&version);
}
