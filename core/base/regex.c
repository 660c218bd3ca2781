#include "core/base/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <assert.h>
#include <pcre2.h>

struct regex {
	pcre2_code *code;
};

struct span {
	size_t start, end;
	size_t next; /* where the whole match ends */
};

static void *allocate(PCRE2_SIZE size, void *arena)
{
	return arena_alloc(arena, size);
}

static void leave_to_arena(void *memory, void *arena)
{
	(void)memory, (void)arena;
}

struct regex *regex_compile(struct arena *arena, const char *pattern, struct error *error)
{
	pcre2_general_context *memory =
		pcre2_general_context_create(allocate, leave_to_arena, arena);
	struct regex *regex = ARENA_NEW(arena, struct regex);
	PCRE2_UCHAR reason[256];
	PCRE2_SIZE offset;
	int code;

	regex->code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &code, &offset,
				    pcre2_compile_context_create(memory));
	if (regex->code)
		return regex;
	pcre2_get_error_message(code, reason, sizeof(reason));
	error_set(error, NULL, 0, "bad pattern '%s': %s", pattern, (const char *)reason);
	return NULL;
}

static bool search(const struct regex *regex, const char *subject, size_t from, struct span *found)
{
	if (!regex || !subject)
		return false;

	/* With contexts of its own, matching uses malloc and leaves nothing in the arena. */
	pcre2_match_context *context = pcre2_match_context_create(NULL);
	pcre2_match_data *match = pcre2_match_data_create(2, NULL);

	if (!context || !match)
		abort();

	int groups = pcre2_match(regex->code, (PCRE2_SPTR)subject, PCRE2_ZERO_TERMINATED, from, 0,
				 match, context);

	if (groups >= 0) {
		const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(match);
		size_t at = groups != 1 && ends[2] != PCRE2_UNSET ? 2 : 0;

		*found = (struct span){ ends[at], ends[at + 1] > ends[at] ? ends[at + 1] : ends[at],
					ends[1] };
	}
	pcre2_match_data_free(match);
	pcre2_match_context_free(context);
	return groups >= 0;
}

bool regex_matches(const struct regex *regex, const char *subject)
{
	struct span found;

	return search(regex, subject, 0, &found);
}

const char *regex_capture(struct arena *arena, const struct regex *regex, const char *subject)
{
	struct span found;

	if (!search(regex, subject, 0, &found))
		return NULL;
	return arena_copy(arena, subject + found.start, found.end - found.start);
}

struct strings regex_capture_all(struct arena *arena, const struct regex *regex,
				 const char *subject)
{
	struct strings captures = { 0 };

	for (struct span found = { 0 }; search(regex, subject, found.next, &found);)
		PUSH(arena, &captures,
		     arena_copy(arena, subject + found.start, found.end - found.start));
	return captures;
}

const char *regex_find(struct arena *arena, const char *pattern, const char *subject)
{
	struct error error;
	const struct regex *regex = regex_compile(arena, pattern, &error);

	assert(regex);
	return regex_capture(arena, regex, subject);
}
