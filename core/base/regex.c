#include "core/base/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <assert.h>
#include <pcre2.h>
#include <string.h>
#include <time.h>

enum { LONGEST_MATCH_MS = 250, STEPS_PER_CLOCK_CHECK = 64, MOST_HEAP_KIB = 65536 };

/* Compiling to machine code costs about as much as searching this much text without it. */
enum { JIT_AFTER_BYTES = 8192 };

struct watchdog {
	const char *pattern, *file;
	int line;
	struct error *overrun;
	bool has_overrun;
};

/* What changes as a regex is used. */
struct compiled {
	pcre2_code *code; /* NULL until it is needed */
	size_t until_jit; /* how many more bytes it searches before it is compiled; 0 for never */
};

struct regex {
	const char *pattern;
	struct arena *arena;
	struct compiled *compiled;
	struct watchdog *watchdog; /* or NULL */
};

struct stopwatch {
	unsigned steps;
	clock_t started;
};

static void *allocate(PCRE2_SIZE size, void *arena)
{
	return arena_reserve(arena, size);
}

static void leave_to_arena(void *memory, void *arena)
{
	(void)memory, (void)arena;
}

static pcre2_code *compile(struct arena *arena, const char *pattern, uint32_t options,
			   struct error *error)
{
	pcre2_general_context *memory =
		pcre2_general_context_create(allocate, leave_to_arena, arena);
	PCRE2_UCHAR reason[256];
	PCRE2_SIZE offset;
	int fault;
	pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options,
					 &fault, &offset, pcre2_compile_context_create(memory));

	if (code)
		return code;
	pcre2_get_error_message(fault, reason, sizeof(reason));
	error_set(error, NULL, 0, "bad pattern '%s': %s", pattern, (const char *)reason);
	return NULL;
}

struct regex *regex_deferred(struct arena *arena, const char *pattern)
{
	struct regex *regex = ARENA_NEW(arena, struct regex);

	*regex = (struct regex){ pattern, arena, ARENA_NEW(arena, struct compiled) };
	return regex;
}

static const pcre2_code *code_of(const struct regex *regex)
{
	if (!regex->compiled->code)
		regex->compiled->code =
			compile(regex->arena, regex->pattern, 0, &(struct error){ 0 });
	assert(regex->compiled->code);
	return regex->compiled->code;
}

struct regex *regex_compile(struct arena *arena, const char *pattern, struct error *error)
{
	struct regex *regex = regex_deferred(arena, pattern);

	regex->compiled->code = compile(arena, pattern, 0, error);
	return regex->compiled->code ? regex : NULL;
}

/*
 * PCRE2's own match limit restarts at each position in the subject, so it does not bound a whole
 * search. Callouts that check the time do.
 */
struct regex *regex_compile_watched(struct arena *arena, const char *pattern, const char *file,
				    int line, struct error *overrun, struct error *error)
{
	struct regex *regex = regex_deferred(arena, pattern);
	pcre2_code **code = &regex->compiled->code;

	*code = compile(arena, pattern, PCRE2_AUTO_CALLOUT, error);

	/* The callouts can make a long pattern too large. */
	if (!*code && !(*code = compile(arena, pattern, 0, error)))
		return NULL;
	regex->watchdog = ARENA_NEW(arena, struct watchdog);
	*regex->watchdog = (struct watchdog){ pattern, file, line, overrun };
	return regex;
}

/* Measures processor time, so that the load on the machine does not affect the result. */
static int check_time(pcre2_callout_block *block, void *data)
{
	struct stopwatch *watch = data;

	(void)block;
	if (++watch->steps % STEPS_PER_CLOCK_CHECK)
		return 0;
	watch->started = watch->started ? watch->started : clock();
	return clock() - watch->started > LONGEST_MATCH_MS * (CLOCKS_PER_SEC / 1000)
		       ? PCRE2_ERROR_MATCHLIMIT
		       : 0;
}

static void report_overrun(struct watchdog *watchdog)
{
	watchdog->has_overrun = true;
	if (!watchdog->overrun)
		return;
	error_set(watchdog->overrun, watchdog->file, watchdog->line,
		  "the pattern '%s' takes too much time or memory to match", watchdog->pattern);
	error_hint(watchdog->overrun,
		   "anchor the pattern, and avoid nested repetition such as (a+)+");
}

void regex_jit_compile(const struct regex *regex)
{
	if (regex)
		regex->compiled->until_jit = JIT_AFTER_BYTES;
}

static void count_towards_jit(const struct regex *regex, const char *subject)
{
	size_t *left = &regex->compiled->until_jit;

	if (!*left)
		return;
	*left -= strnlen(subject, *left);
	if (!*left)
		pcre2_jit_compile(regex->compiled->code, PCRE2_JIT_COMPLETE);
}

bool regex_search(const struct regex *regex, const char *subject, size_t from, struct match *match)
{
	if (!regex || !subject || (regex->watchdog && regex->watchdog->has_overrun))
		return false;

	const pcre2_code *code = code_of(regex);

	count_towards_jit(regex, subject + from);

	/* With a separate match context, PCRE2 uses malloc and leaves nothing in the arena. */
	pcre2_match_context *context = pcre2_match_context_create(NULL);
	pcre2_match_data *data = pcre2_match_data_create(COUNT_OF(match->start), NULL);

	if (!context || !data)
		abort();

	struct stopwatch watch = { 0 };

	pcre2_set_heap_limit(context, MOST_HEAP_KIB);
	pcre2_set_callout(context, check_time, &watch);

	int groups = pcre2_match(code, (PCRE2_SPTR)subject, PCRE2_ZERO_TERMINATED, from, 0, data,
				 context);
	const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(data);

	if (regex->watchdog &&
	    (groups == PCRE2_ERROR_MATCHLIMIT || groups == PCRE2_ERROR_HEAPLIMIT ||
	     groups == PCRE2_ERROR_DEPTHLIMIT))
		report_overrun(regex->watchdog);
	*match = (struct match){ 0 };
	for (size_t i = 0; i < (groups ? (size_t)groups : COUNT_OF(match->start)) && groups >= 0;
	     i++) {
		if (ends[2 * i] == PCRE2_UNSET)
			continue;
		match->start[i] = ends[2 * i];
		match->end[i] = ends[2 * i + 1] > ends[2 * i] ? ends[2 * i + 1] : ends[2 * i];
		match->has[i] = true;
	}
	pcre2_match_data_free(data);
	pcre2_match_context_free(context);
	return groups >= 0;
}

bool regex_matches(const struct regex *regex, const char *subject)
{
	struct match match;

	return regex_search(regex, subject, 0, &match);
}

int regex_group_number(const struct regex *regex, const char *name)
{
	return pcre2_substring_number_from_name(code_of(regex), (PCRE2_SPTR)name);
}

const char *match_group(struct arena *arena, const struct match *match, const char *subject,
			int group)
{
	if (group < 0 || group >= MOST_GROUPS || !match->has[group])
		return NULL;
	return arena_copy(arena, subject + match->start[group],
			  match->end[group] - match->start[group]);
}

static const char *captured(struct arena *arena, const char *subject, const struct match *match)
{
	return match_group(arena, match, subject, match->has[1]);
}

const char *regex_capture(struct arena *arena, const struct regex *regex, const char *subject)
{
	struct match match;

	return regex_search(regex, subject, 0, &match) ? captured(arena, subject, &match) : NULL;
}

struct strings regex_capture_all(struct arena *arena, const struct regex *regex,
				 const char *subject)
{
	struct strings captures = { 0 };

	for (struct match match = { 0 }; regex_search(regex, subject, match.end[0], &match);)
		PUSH(arena, &captures, captured(arena, subject, &match));
	return captures;
}

const char *regex_replace(struct arena *arena, const struct regex *regex, const char *subject,
			  const char *replacement)
{
	PCRE2_SIZE size = 1;
	PCRE2_UCHAR *out = NULL;
	int count = regex_matches(regex, subject) ? PCRE2_ERROR_NOMEMORY : 0;

	/* The first round only learns the size. */
	for (int round = 0; round < 2 && count == PCRE2_ERROR_NOMEMORY; round++) {
		out = arena_reserve(arena, size);
		count = pcre2_substitute(
			code_of(regex), (PCRE2_SPTR)subject, PCRE2_ZERO_TERMINATED, 0,
			PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH, NULL, NULL,
			(PCRE2_SPTR)replacement, PCRE2_ZERO_TERMINATED, out, &size);
	}
	return count > 0 ? (const char *)out : subject;
}

const char *regex_find(struct arena *arena, const char *pattern, const char *subject)
{
	struct error error;
	const struct regex *regex = regex_compile(arena, pattern, &error);

	assert(regex);
	return regex_capture(arena, regex, subject);
}

const struct regex *regex_of(struct arena *arena, const char *pattern)
{
	return regex_compile(arena, pattern, &(struct error){ 0 });
}

const char *regex_quoted(struct arena *arena, const char *text)
{
	return arena_printf(arena, "\\Q%s\\E", text_replace(arena, text, "\\E", "\\E\\\\E\\Q"));
}
