#include "tui/cli/follow.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/lines.h"
#include "core/base/logfile.h"
#include "tui/cli/output.h"
#include "tui/signals.h"
#include "tui/text/describe.h"
#include "tui/text/display.h"

enum { POLL_MS = 50, BAR_COLUMNS = 10, MOST_BYTES_AT_ONCE = 1 << 20 };

struct follower {
	const struct workspace *workspace;
	FILE *stream;
	bool is_terminal;
	struct arena *arena; /* lasts for one poll */
	long long offset;
	struct line_reader reader;
	char shown[512]; /* the line of progress that is on the terminal now */
};

/* Erases the old line with blanks and a carriage return, which work on every terminal. */
static void show_progress(struct follower *follower, const char *text)
{
	if (text_equal(follower->shown, text))
		return;
	fprintf(follower->stream, "\r%*s\r%s", (int)strlen(follower->shown), "", text);
	snprintf(follower->shown, sizeof(follower->shown), "%s", text);
}

static void print_line(void *data, const char *line, long long offset)
{
	struct follower *follower = data;

	(void)offset;
	show_progress(follower, "");
	fprintf(follower->stream, "%s\n", display_safe(follower->arena, line));
}

static void pass_on(void *data, const char *bytes, size_t size)
{
	struct follower *follower = data;

	follower->offset += (long long)size;
	if (follower->is_terminal)
		lines_feed(&follower->reader, bytes, size);
	else
		fwrite(bytes, 1, size, follower->stream);
}

static const char *progress_line(const struct follower *follower, const struct build *build)
{
	struct arena *arena = follower->arena;
	int columns = output_columns(follower->stream);

	return arena_printf(arena, "%.*s", columns > 1 ? columns - 1 : 79,
			    arena_printf(arena, "%s  %s",
					 describe_progress(arena, build, BAR_COLUMNS),
					 describe_load(arena, build)));
}

/*
 * Returns whether to poll again. Reads the status before the log, so that no output is missed when
 * the build ends.
 */
static bool poll_build(struct follower *follower)
{
	struct build build = workspace_read_build(follower->workspace, follower->arena);
	struct log_file log = log_open(workspace_build_log(follower->workspace, follower->arena));
	long long before = follower->offset;

	log_read(&log, before, before + MOST_BYTES_AT_ONCE, pass_on, follower);
	log_close(&log);
	if (follower->is_terminal && build.state == BUILD_RUNNING)
		show_progress(follower, progress_line(follower, &build));
	fflush(follower->stream);
	if (follower->offset - before == MOST_BYTES_AT_ONCE)
		return true;
	if (build.state == BUILD_RUNNING)
		poll(NULL, 0, POLL_MS);
	return build.state == BUILD_RUNNING;
}

static void handle_signals(const struct follower *follower, bool *is_stopping)
{
	struct error error;

	if (signals_hung_up())
		signals_die_of_hang_up();
	if (*is_stopping || (!signals_take_interrupt() && !signals_terminated()))
		return;
	*is_stopping = true;
	if (!workspace_ask_build(follower->workspace, REQUEST_STOP, &error)) {
		output_error(follower->arena, &error);
		exit(STATUS_BAD_INPUT);
	}
}

void build_follow(const struct workspace *workspace, long lines_of_context, FILE *stream)
{
	struct follower follower = { workspace, stream, isatty(fileno(stream)), arena_new(),
				     .reader = { print_line, &follower } };
	struct log_file log = log_open(workspace_build_log(workspace, follower.arena));
	bool is_stopping = false;

	follower.offset = lines_of_context < 0 ? 0 : log_move(&log, log.size, -lines_of_context);
	log_close(&log);
	while (poll_build(&follower)) {
		handle_signals(&follower, &is_stopping);
		arena_free(follower.arena);
		follower.arena = arena_new();
	}
	lines_flush(&follower.reader);
	show_progress(&follower, "");
	fflush(stream);
	arena_free(follower.arena);
}
