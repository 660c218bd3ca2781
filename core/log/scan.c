#include "core/log/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "core/base/logfile.h"
#include "core/data/files.h"
#include "core/log/window.h"

enum { MOST_CONTINUATIONS = 8, EXCERPT_BYTES = 2 << 20, MOST_STEPS = 100 };

struct failed_step {
	const char *name;
	long long offset;
	bool follows_output;
};

struct scan {
	struct arena *arena;
	const struct log_patterns *patterns;
	struct line_reader reader;
	struct log_stats stats;
	bool has_skipped; /* part of the log was skipped, so line numbers are unknown */

	struct buffer error_text;
	int continuations; /* how many more lines of a CMake message error_text may take */

	struct {
		ARRAY_OF(struct failed_step);
	} steps;
	bool in_warning, in_check, run_has_error;
	size_t block_indent; /* lines that are indented this much go on with the warning */
	long long run_start; /* where the step began that has had no fatal error so far, or -1 */
	char line[LINE_BYTES + 1], last_line[LINE_BYTES + 1];
	struct window window;
};

/* Keeps the error's text. CMake puts the location on one line, and indents the message below. */
static void note_error(struct scan *scan, const char *line, bool is_new)
{
	const char *text = line + strspn(line, " ");

	if (is_new) {
		scan->error_text = (struct buffer){ .arena = scan->arena };
		scan->continuations = text_starts(text, "CMake Error") ? MOST_CONTINUATIONS : 0;
		buffer_puts(&scan->error_text, text);
	} else if (scan->continuations && *text) {
		scan->continuations = text == line ? 0 : scan->continuations - 1;
		if (text != line)
			buffer_printf(&scan->error_text, " %s", text);
	}
}

/* The line without what Docker, CI services and lost escape characters leave in it. */
static const char *cleaned(struct scan *scan, const char *raw)
{
	const char *line = raw;
	struct match match = { 0 };

	while (regex_search(scan->patterns->litter, line, match.start[0], &match)) {
		memmove(scan->line, line, match.start[0]);
		memmove(scan->line + match.start[0], line + match.end[0],
			strlen(line + match.end[0]) + 1);
		line = scan->line;
	}
	return line;
}

static bool user_knows(const struct signatures *signatures, const char *line)
{
	FOR_EACH(const struct signature_entry, entry, *signatures) {
		if (data_is_builtin(entry->node->file))
			break;
		if (patterns_occur_in(entry->match, line))
			return true;
	}
	return false;
}

/* A user's signature may be written for the translation, so a line that it matches stays as it is.
 */
static const char *translated(struct scan *scan, const char *line)
{
	const struct signatures *signatures = scan->window.signatures;

	if (!may_be_foreign(signatures->translator, line) || user_knows(signatures, line))
		return line;

	struct arena *scratch = arena_new();
	const char *english = in_english(signatures->translator, scratch, line);

	if (english)
		snprintf(scan->line, sizeof(scan->line), "%s", english);
	arena_free(scratch);
	return english ? scan->line : line;
}

static void follow_warning(struct scan *scan, const char *line, enum line_kind kind)
{
	size_t indent = strspn(line, " ");

	if (scan->in_warning && (!line[indent] || indent >= scan->block_indent) &&
	    (kind < LINE_FAILURE || !regex_matches(scan->patterns->fatal, line)))
		return;
	if (kind == LINE_WARNING)
		scan->block_indent =
			regex_matches(scan->patterns->block, line) ? indent + 1 : SIZE_MAX;
	scan->in_warning =
		kind == LINE_WARNING || (scan->in_warning && kind == LINE_PLAIN &&
					 regex_matches(scan->patterns->continuation, line));
}

/* Scripts try things that may fail. If the step then succeeds, those errors were harmless. */
static void excuse_run(struct scan *scan)
{
	window_excuse(&scan->window, scan->run_start);
	if (scan->stats.worst && scan->stats.worst_offset >= scan->run_start)
		scan->stats.worst = LINE_PLAIN;
	scan->run_start = -1;
}

/* An excerpt may lack the build tool's report, so its last step does not excuse a plain error. */
static bool shows_success(const struct scan *scan, const struct regex *completion, const char *line)
{
	return regex_matches(scan->patterns->success, line) ||
	       (!scan->run_has_error && regex_matches(completion, line));
}

static void follow_run(struct scan *scan, const char *line, enum line_kind kind, long long offset)
{
	const struct log_patterns *patterns = scan->patterns;

	if (kind >= LINE_FAILURE && regex_matches(patterns->fatal, line))
		scan->run_start = -1;
	else if (scan->run_start < 0 && regex_matches(patterns->running, line))
		scan->run_start = offset;
	else if (scan->run_start >= 0 && shows_success(scan, patterns->last_step, line))
		excuse_run(scan);
	scan->run_has_error = scan->run_start >= 0 && (scan->run_has_error || kind == LINE_ERROR);
	if (regex_matches(scan->in_check ? patterns->check_end : patterns->check, line))
		scan->in_check = !scan->in_check;
	if (line[strspn(line, " ")])
		memcpy(scan->last_line, line, strlen(line) + 1);
}

static void note_step(struct scan *scan, const char *line, long long offset)
{
	const char *before = regex_capture(scan->arena, scan->patterns->step_before, line),
		   *after = regex_capture(scan->arena, scan->patterns->step_after, line);

	if (before || after)
		PUSH(scan->arena, &scan->steps,
		     (struct failed_step){ text_or(before, after), offset, !before });
}

static const char *step_at(const struct scan *scan, long long offset)
{
	const char *name = NULL;

	FOR_EACH(const struct failed_step, step, scan->steps)
		if (step->follows_output ? !name && step->offset >= offset : step->offset <= offset)
			name = step->name;
	return name;
}

static void take_line(void *data, const char *raw, long long offset)
{
	struct scan *scan = data;
	const char *line = translated(scan, cleaned(scan, raw));
	enum line_kind worst = scan->stats.worst,
		       kind = log_stats_add_line(&scan->stats, scan->patterns, line, offset);

	note_error(scan, line, scan->stats.worst != worst);
	if (scan->stats.worst != worst && scan->has_skipped)
		scan->stats.worst_line = 0;
	if (kind == LINE_FAILURE && scan->steps.count < MOST_STEPS)
		note_step(scan, line, offset);
	follow_warning(scan, line, kind);
	follow_run(scan, line, kind, offset);
	window_add(&scan->window, line,
		   (struct window_line){
			   .place = { NULL, scan->has_skipped ? 0 : scan->stats.lines, offset },
			   .is_quiet = regex_matches(scan->patterns->quiet, line),
			   .is_harmless = scan->in_warning || scan->in_check });
}

static struct scan *scan_new(struct arena *arena, const struct signatures *signatures)
{
	struct scan *scan = ARENA_NEW(arena, struct scan);

	scan->arena = scan->window.arena = arena;
	scan->patterns = &signatures->patterns;
	scan->reader.take = take_line;
	scan->reader.data = scan;
	scan->run_start = -1;
	scan->window.signatures = signatures;
	scan->window.hits =
		arena_alloc(arena, (signatures->count + 1) * sizeof(struct signature_hit));
	return scan;
}

static void feed(void *data, const char *bytes, size_t size)
{
	lines_feed(&((struct scan *)data)->reader, bytes, size);
}

static struct signature_hits scan_end(struct scan *scan)
{
	struct window *window = &scan->window;
	struct signature_hits hits = { 0 };

	lines_flush(&scan->reader);
	if (scan->run_start >= 0 &&
	    shows_success(scan, scan->patterns->success_at_end, scan->last_line))
		excuse_run(scan);
	window_finish(window);
	for (size_t i = 0; i < window->signatures->count; i++)
		if (window->hits[i].signature)
			PUSH(scan->arena, &hits, window->hits[i]);
	FOR_EACH(struct signature_hit, hit, hits) {
		hit->clue.step = step_at(scan, hit->quote.offset);
		hit->clue.old_compiler = window->old_compiler;
	}
	hits.system = window->system ? window->system->name : NULL;
	if (scan->stats.worst)
		hits.first_error =
			(struct quote){ buffer_text(&scan->error_text), scan->stats.worst_line,
					scan->stats.worst_offset };
	return hits;
}

/* Logs have no size limit, so a device such as /dev/zero would otherwise be read for ever. */
static bool is_endless(int fd)
{
	struct stat status;
	char byte;

	return fstat(fd, &status) == 0 && S_ISCHR(status.st_mode) && !isatty(fd) &&
	       read(fd, &byte, 1) == 1;
}

static bool feed_all(struct scan *scan, int fd, const char *name, struct error *error)
{
	char chunk[65536];
	ssize_t got;

	if (is_endless(fd))
		return fail_at(error, name, 0, "is a device, not a log");
	while ((got = read(fd, chunk, sizeof(chunk))) > 0 || (got < 0 && errno == EINTR))
		feed(scan, chunk, got > 0 ? (size_t)got : 0);
	return got == 0 || fail_errno(error, name, "read");
}

bool scan_all(struct arena *arena, const struct signatures *signatures, const char *path,
	      struct signature_hits *hits, struct error *error)
{
	bool is_input = text_equal(path, "-");
	int fd = is_input ? STDIN_FILENO : file_open(path, error);
	struct scan *scan = scan_new(arena, signatures);
	bool ok = fd >= 0 && feed_all(scan, fd, is_input ? STANDARD_INPUT : path, error);

	if (fd >= 0 && !is_input)
		close(fd);
	*hits = scan_end(scan);
	return ok;
}

struct signature_hits scan_text(struct arena *arena, const struct signatures *signatures,
				const char *text)
{
	struct scan *scan = scan_new(arena, signatures);

	feed(scan, text, strlen(text));
	return scan_end(scan);
}

/* Scans a range of the log, skipping any part that has been read already. */
static void scan_part(struct scan *scan, const struct log_file *log, long long from, long long to)
{
	if (from > scan->reader.offset) {
		lines_flush(&scan->reader);
		scan->reader.offset = scan->reader.line_offset = from;
		scan->has_skipped = true;
		scan->run_start = -1;
	}
	log_read(log, scan->reader.offset, to, feed, scan);
}

struct signature_hits scan_log(struct arena *arena, const struct signatures *signatures,
			       const char *path, long long from, const struct log_stats *stats)
{
	struct log_file log = log_open(path);
	struct scan *scan = scan_new(arena, signatures);

	if (stats && log.size - from > 2LL * EXCERPT_BYTES) {
		if (stats->worst)
			scan_part(scan, &log, stats->worst_offset,
				  stats->worst_offset + EXCERPT_BYTES);
		from = log_move(&log, log.size - EXCERPT_BYTES, 1);
	}
	scan_part(scan, &log, from, log.size);
	log_close(&log);

	struct signature_hits hits = scan_end(scan);

	if (stats && stats->worst_offset == hits.first_error.offset)
		hits.first_error.line = stats->worst_line;
	return hits;
}
