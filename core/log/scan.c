#include "core/log/scan.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/buffer.h"
#include "core/base/lines.h"
#include "core/base/logfile.h"

enum {
	WINDOW_BYTES = 256 * 1024,
	WINDOW_LINES = 4096,
	OVERLAP_LINES = 16, /* no wrapped message has more lines than this */
	MOST_CONTINUATIONS = 8,
	EXCERPT_BYTES = 2 << 20,
};

struct window_line {
	size_t start;
	struct quote place;
};

/* A signature can span lines, so signatures are matched against a sliding window of lines. */
struct scan {
	struct arena *arena;
	const struct signatures *signatures;
	struct log_patterns patterns;
	struct line_reader reader;
	struct log_stats stats;
	bool has_skipped; /* part of the log was skipped, so line numbers are unknown */

	struct buffer error_text;
	int continuations; /* how many more lines of a CMake message error_text may take */

	struct signature_hit *hits; /* one for each signature */
	char window[WINDOW_BYTES + LINE_BYTES + 2];
	size_t size, count;
	struct window_line lines[WINDOW_LINES];
};

/* The whole lines that the match touches, joined into one line. */
static struct quote quote_of(const struct scan *scan, const struct match *match)
{
	size_t at = scan->count - 1,
	       end = match->end[0] + strcspn(scan->window + match->end[0], "\n");

	while (at && scan->lines[at].start > match->start[0])
		at--;

	struct quote quote = scan->lines[at].place;
	const char *text = arena_copy(scan->arena, scan->window + scan->lines[at].start,
				      end - scan->lines[at].start);

	quote.text = strings_join(scan->arena, text_split(scan->arena, text, BLANKS), " ");
	return quote;
}

static void try_signature(struct scan *scan, const struct signature *signature,
			  struct signature_hit *hit)
{
	struct match match;

	for (size_t i = 0; i < signature->count && !hit->signature; i++)
		if (regex_search(signature->items[i], scan->window, 0, &match))
			*hit = (struct signature_hit){
				signature, quote_of(scan, &match),
				match.has_group
					? arena_copy(scan->arena, scan->window + match.start[1],
						     match.end[1] - match.start[1])
					: NULL
			};
}

static void search_window(struct scan *scan, size_t kept)
{
	for (size_t i = 0; scan->count && i < scan->signatures->count; i++)
		try_signature(scan, &scan->signatures->items[i], &scan->hits[i]);

	size_t dropped = scan->count - kept, shift = kept ? scan->lines[dropped].start : scan->size;

	memmove(scan->window, scan->window + shift, scan->size - shift + 1);
	memmove(scan->lines, scan->lines + dropped, kept * sizeof(*scan->lines));
	for (size_t i = 0; i < kept; i++)
		scan->lines[i].start -= shift;
	scan->size -= shift;
	scan->count = kept;
}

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

static void take_line(void *data, const char *line, long long offset)
{
	struct scan *scan = data;
	enum line_kind worst = scan->stats.worst;
	struct match prefix;

	if (regex_search(scan->patterns.prefix, line, 0, &prefix))
		line += prefix.end[0];

	size_t length = regex_matches(scan->patterns.quiet, line) ? 0 : strlen(line);

	log_stats_add_line(&scan->stats, &scan->patterns, line, offset);
	note_error(scan, line, scan->stats.worst != worst);
	if (scan->stats.worst != worst && scan->has_skipped)
		scan->stats.worst_line = 0;
	scan->lines[scan->count++] =
		(struct window_line){ scan->size,
				      { NULL, scan->has_skipped ? 0 : scan->stats.lines, offset } };
	memcpy(scan->window + scan->size, line, length);
	scan->size += length;
	scan->window[scan->size++] = '\n';
	scan->window[scan->size] = '\0';
	if (scan->size >= WINDOW_BYTES || scan->count == WINDOW_LINES)
		search_window(scan, OVERLAP_LINES);
}

static struct scan *scan_new(struct arena *arena, const struct signatures *signatures)
{
	struct scan *scan = ARENA_NEW(arena, struct scan);

	scan->arena = arena;
	scan->signatures = signatures;
	scan->patterns = log_patterns_load(arena);
	scan->reader.take = take_line;
	scan->reader.data = scan;
	scan->hits = arena_alloc(arena, (signatures->count + 1) * sizeof(*scan->hits));
	return scan;
}

static void feed(void *data, const char *bytes, size_t size)
{
	lines_feed(&((struct scan *)data)->reader, bytes, size);
}

static struct signature_hits scan_end(struct scan *scan)
{
	struct signature_hits hits = { 0 };

	lines_flush(&scan->reader);
	search_window(scan, 0);
	for (size_t i = 0; i < scan->signatures->count; i++)
		if (scan->hits[i].signature)
			PUSH(scan->arena, &hits, scan->hits[i]);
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

/* Scans a range of the log, skipping any part that has been read already. */
static void scan_part(struct scan *scan, const struct log_file *log, long long from, long long to)
{
	if (from > scan->reader.offset) {
		lines_flush(&scan->reader);
		scan->reader.offset = scan->reader.line_offset = from;
		scan->has_skipped = true;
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
