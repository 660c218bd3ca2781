#include "core/log/window.h"

#include <string.h>

#include "core/data/files.h"

/* How many matches of one pattern in one window may be turned down for their surroundings. */
enum { MOST_TRIES = 200 };

static size_t line_at(const struct window *window, size_t position)
{
	size_t low = 0, high = window->count;

	while (high - low > 1) {
		size_t middle = (low + high) / 2;

		*(window->lines[middle].start > position ? &high : &low) = middle;
	}
	return low;
}

static size_t start_of(const struct window *window, size_t line)
{
	return line < window->count ? window->lines[line].start : window->size;
}

static const char *lines_between(const struct window *window, struct arena *arena, size_t first,
				 size_t end)
{
	return arena_copy(arena, window->text + start_of(window, first),
			  start_of(window, end) - start_of(window, first));
}

static size_t first_near(size_t line)
{
	return line > NEAR_LINES ? line - NEAR_LINES : 0;
}

static bool suits_surroundings(const struct window *window, const struct signature *signature,
			       size_t line)
{
	if (!signature->near.count && !signature->not_near.count)
		return true;

	struct arena *scratch = arena_new();
	const char *text = lines_between(window, scratch, first_near(line), line + NEAR_LINES + 1);
	bool suits = (!signature->near.count || patterns_occur_in(signature->near, text)) &&
		     !patterns_occur_in(signature->not_near, text);

	arena_free(scratch);
	return suits;
}

static const char *on_one_line(struct arena *arena, const char *text)
{
	return text ? strings_join(arena, text_split(arena, text, BLANKS), " ") : NULL;
}

static const char *group_text(const struct window *window, const struct match *match, int group)
{
	return on_one_line(window->arena, match_group(window->arena, match, window->text, group));
}

/*
 * A group that is named after an inquiry is the subject, and otherwise the first group is. In a
 * user's pattern, as in format version 1, a first group that has no such name always is.
 */
static void take_subject(const struct window *window, const struct signature *signature,
			 const struct regex *regex, const struct match *match, struct clue *clue)
{
	int group = regex_group_number(regex, "subject");
	const char *name = NULL;

	FOR_EACH(const struct inquiry, inquiry, window->signatures->inquiries) {
		if (!name && group_text(window, match, regex_group_number(regex, inquiry->name))) {
			name = inquiry->name;
			group = regex_group_number(regex, name);
		}
	}
	if (group < 0 || (group > 1 && !data_is_builtin(signature->rule.file) &&
			  regex_group_number(regex, "detail") != 1)) {
		name = NULL;
		group = 1;
	}
	clue->inquiry = text_or(signature->inquiry, name);
	clue->subject = text_or(signature->subject, group_text(window, match, group));
}

static struct signature_hit hit_of(const struct window *window, const struct signature *signature,
				   const struct regex *regex, const struct match *match)
{
	struct arena *arena = window->arena;
	size_t line = line_at(window, match->start[0]);
	size_t last = line_at(window, match->end[0] - (match->end[0] > match->start[0]));
	struct signature_hit hit = {
		signature,
		window->lines[line].place,
		{ .detail = group_text(window, match, regex_group_number(regex, "detail")),
		  .before = lines_between(window, arena, first_near(line), line),
		  .after = lines_between(window, arena, line, last + NEAR_LINES + 1) }
	};

	hit.quote.text = on_one_line(arena, lines_between(window, arena, line, last + 1));
	hit.last_offset = window->lines[last].place.offset;
	take_subject(window, signature, regex, match, &hit.clue);
	return hit;
}

/* Looks for a match that starts before the line `end`. Returns that match's line, or `end`. */
static size_t try_pattern(const struct window *window, struct signature_entry *entry,
			  const struct regex *regex, size_t end, struct signature_hit *hit)
{
	const char *text = entry->only_errors ? window->errors : window->text;
	size_t line = window->searched;
	struct match match;

	for (int tries = 0; tries < MOST_TRIES && line < end; line++) {
		if (!regex_search(regex, text, start_of(window, line), &match))
			break;
		line = line_at(window, match.start[0]);
		if (line >= end || window->lines[line].is_quiet)
			continue;

		const struct signature *signature = signature_of(window->signatures, entry);

		tries++;
		if (suits_surroundings(window, signature, line)) {
			*hit = hit_of(window, signature, regex, &match);
			return line;
		}
	}
	return end;
}

static void try_signatures(struct window *window, bool only_errors, size_t end)
{
	FOR_EACH(struct signature_entry, entry, *window->signatures) {
		struct signature_hit *hit = &window->hits[entry - window->signatures->items];
		size_t before = end;

		if (hit->signature || entry->only_errors != only_errors)
			continue;
		FOR_EACH(struct pattern, pattern, entry->match)
			before = try_pattern(window, entry, pattern_regex(pattern, &window->grams),
					     before, hit);
	}
}

/* Returns whether any line was blanked. */
static bool copy_errors(struct window *window)
{
	bool differs = false;

	memcpy(window->errors, window->text, window->size + 1);
	for (size_t i = 0; i < window->count; i++) {
		if (window->lines[i].is_harmless)
			memset(window->errors + start_of(window, i), ' ',
			       start_of(window, i + 1) - start_of(window, i) - 1);
		differs |= window->lines[i].is_harmless;
	}
	return differs;
}

static void note_system(struct window *window)
{
	FOR_EACH(const struct log_system, system, window->signatures->patterns.systems)
		if (system == window->system || regex_matches(system->sign, window->text)) {
			window->system = system;
			return;
		}
}

static void search(struct window *window, size_t end)
{
	note_system(window);
	if (!window->old_compiler)
		window->old_compiler = regex_capture(
			window->arena, window->signatures->patterns.old_compiler, window->text);
	grams_collect(&window->grams, window->text, window->size);
	try_signatures(window, false, end);
	if (copy_errors(window))
		grams_collect(&window->grams, window->errors, window->size);
	try_signatures(window, true, end);
}

/* The last lines are searched with the next window, when what follows them is known. */
static void slide(struct window *window)
{
	size_t kept = (size_t)2 * NEAR_LINES, dropped = window->count - kept;
	size_t shift = window->lines[dropped].start;

	search(window, window->count - NEAR_LINES);
	memmove(window->text, window->text + shift, window->size - shift + 1);
	memmove(window->lines, window->lines + dropped, kept * sizeof(*window->lines));
	for (size_t i = 0; i < kept; i++)
		window->lines[i].start -= shift;
	window->size -= shift;
	window->count = kept;
	window->searched = NEAR_LINES;
}

void window_add(struct window *window, const char *text, struct window_line line)
{
	size_t length = strlen(text);

	line.start = window->size;
	window->lines[window->count++] = line;
	memcpy(window->text + window->size, text, length);
	window->size += length;
	window->text[window->size++] = '\n';
	window->text[window->size] = '\0';
	if (window->size >= WINDOW_BYTES || window->count == WINDOW_LINES)
		slide(window);
}

void window_excuse(struct window *window, long long offset)
{
	for (size_t i = window->count; i-- > 0 && window->lines[i].place.offset >= offset;)
		window->lines[i].is_harmless = true;
	for (size_t i = 0; i < window->signatures->count; i++)
		if (window->signatures->items[i].only_errors &&
		    window->hits[i].quote.offset >= offset)
			window->hits[i].signature = NULL;
}

void window_finish(struct window *window)
{
	if (window->count)
		search(window, window->count);
}
