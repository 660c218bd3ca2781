#include "core/run/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>

#include "core/machine/resources.h"
#include "core/run/tree.h"

enum {
	PUBLISH_MS = 500,
	TIGHT_PERCENT = 10, /* memory is tight when less of the limit than this is left */
};

/* For a line that names no output of the graph. If the total is the same, the graph is old. */
static bool is_of_sub_build(const struct watch *watch, const struct log_stats *before,
			    const char *line)
{
	const struct log_stats *after = &watch->build.stats;

	return watch->estimate.weights.count && before->done < before->total &&
	       (after->in_percent || after->total != before->total) &&
	       regex_matches(watch->launch->signatures->patterns.output_step, line);
}

static void take_line(void *data, const char *line, long long offset)
{
	struct watch *watch = data;
	const struct log_patterns *patterns = &watch->launch->signatures->patterns;
	struct log_stats *stats = &watch->build.stats, before = *stats;
	struct weight *step = weights_find(&watch->estimate.weights, line);
	long long now = clock_ms();

	if (log_stats_add_line(stats, patterns, line, offset) == LINE_FAILURE) {
		estimate_note_failure(&watch->estimate, patterns, line);
	} else if (step) {
		estimate_note_step(&watch->estimate, step, now);
	} else if (is_of_sub_build(watch, &before, line)) {
		stats->done = before.done;
		stats->total = before.total;
		stats->in_percent = before.in_percent;
	}
	if (watch->hides_progress)
		stats->done = stats->total = 0;
	estimate_note_count(&watch->estimate, stats, now);
}

bool watch_start(struct arena *arena, const struct launch *launch, struct watch *watch,
		 struct error *error)
{
	const char *path = build_log_path(arena, launch->journal);
	const struct task *first = launch->items[0].commands.items;
	int claim = build_claim(arena, launch->journal, error);

	if (claim < 0)
		return false;
	*watch = (struct watch){
		.launch = launch,
		.build = { .state = BUILD_RUNNING,
			   .command = command_text(arena, &first[first->is_optional].command),
			   .keeps_going = launch->keeps_going,
			   .started = (long)time(NULL),
			   .first_jobs = launch->items[0].jobs,
			   .limit_mib = launch->limit_mib },
		.claim = claim,
		.log = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
		.reader = { take_line, watch },
		.estimate = { launch->weights },
		.started_ms = clock_ms(),
	};
	if (watch->log < 0)
		return fail_errno(error, path, "write");
	file_give_to_folder_owner(path);
	watch_attempt(watch, launch->items);
	return build_publish(&watch->build, launch->journal, error);
}

/* After a resume Ninja counts only the remaining steps, so the other steps are added as done. */
static struct log_stats whole_stats(const struct watch *watch)
{
	struct log_stats stats = watch->build.stats;

	if (stats.total < watch->earlier_total) {
		stats.done +=
			stats.total ? watch->earlier_total - stats.total : watch->earlier_done;
		stats.total = watch->earlier_total;
	}
	return stats;
}

void watch_attempt(struct watch *watch, const struct attempt *attempt)
{
	struct build *build = &watch->build;
	struct log_stats whole = whole_stats(watch);

	build->jobs = attempt->jobs;
	build->fewer_jobs = attempt < LAST(*watch->launch) ? attempt[1].jobs : -1;
	build->remaining = -1;
	watch->earlier_done = whole.done;
	watch->earlier_total = whole.total;
	build->attempt_offset = watch->reader.offset;
	build->stats = (struct log_stats){ .in_percent = whole.in_percent,
					   .lines = build->stats.lines,
					   .warnings = build->stats.warnings };
	estimate_restart(&watch->estimate);
	watch->published_ms = 0;
	watch->has_warned = false;
}

/* A log that cannot be written is no reason to stop an hour of compiling. */
void watch_output(void *data, const char *bytes, size_t size)
{
	struct watch *watch = data;

	if (watch->is_muted)
		return;
	file_write_all(watch->log, bytes, size);
	lines_feed(&watch->reader, bytes, size);
}

void watch_note(struct watch *watch, const char *format, ...)
{
	struct arena *scratch = arena_new();
	va_list args;

	va_start(args, format);

	const char *line = arena_printf(scratch, "%sptconf: %s\n", watch->reader.length ? "\n" : "",
					arena_vprintf(scratch, format, args));

	va_end(args);
	watch_output(watch, line, strlen(line));
	arena_free(scratch);
}

/* Other programs use memory too, so the machine's available memory is also a limit. */
static void measure_memory(struct watch *watch)
{
	struct build *build = &watch->build;
	long available = resources_available_mib();

	build->memory_mib = tree_memory_mib(watch->launch->folder);
	build->peak_mib = build->memory_mib > build->peak_mib ? build->memory_mib : build->peak_mib;

	long left = build->limit_mib - build->memory_mib;

	if (available >= 0 && available < left)
		left = available;
	build->memory_is_tight =
		build->limit_mib > 0 && left * 100 < build->limit_mib * TIGHT_PERCENT;
	if (build->memory_is_tight && !watch->has_warned)
		watch_note(watch,
			   "memory is nearly used up: the build holds %ld MiB, and %ld are left",
			   build->memory_mib, left > 0 ? left : 0);
	watch->has_warned |= build->memory_is_tight;
}

/* If the claim has been lost, the status file belongs to another build. */
static void publish(const struct watch *watch)
{
	struct build build = watch->build;
	struct error ignored;

	build.stats = whole_stats(watch);
	if (build_claim_holds(watch->claim, watch->launch->journal))
		build_publish(&build, watch->launch->journal, &ignored);
}

void watch_tick(struct watch *watch)
{
	long long now = clock_ms();

	if (watch->published_ms && now - watch->published_ms < PUBLISH_MS)
		return;
	measure_memory(watch);
	watch->published_ms = now;
	watch->build.elapsed = (long)((now - watch->started_ms) / 1000);
	watch->build.remaining =
		estimate_remaining(&watch->estimate, &watch->build.stats, watch->build.jobs, now);
	publish(watch);
}

/*
 * Corrects the final counts: Bazel does not print its last step, and a build can fail without a
 * line that looks like an error.
 */
void watch_end(struct watch *watch, enum build_state state, const char *reason)
{
	struct build *build = &watch->build;

	lines_flush(&watch->reader);
	build->state = state;
	build->reason = reason;
	build->elapsed = (long)((clock_ms() - watch->started_ms) / 1000);
	build->remaining = build->memory_mib = -1;
	build->memory_is_tight = false;
	if (state == BUILD_SUCCEEDED)
		build->stats.done = build->stats.total =
			build->stats.in_percent ? 100 : build->stats.total;
	if (state == BUILD_FAILED && !build->stats.errors)
		build->stats.errors = 1;
	publish(watch);
}
