#include "core/run/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <time.h>

#include "core/machine/resources.h"
#include "core/run/tree.h"

enum {
	PUBLISH_MS = 500,
	LEAST_SAMPLE_MS = 2000, /* how long steps must be timed before an estimate is made */
	RUNNING_PERCENT = 25,   /* how much of a running step is taken to be done */
	TIGHT_PERCENT = 10,     /* memory is tight when less of the limit than this is left */
};

/*
 * The timing runs on from the pass over the telling files, so that the first estimates rest on more
 * than a few seconds. What has ended by its start took an unknown time, and is left out.
 */
static void note_step(struct watch *watch, struct weight *step)
{
	if (step->state != WEIGHT_WAITING)
		return;
	step->state = WEIGHT_REPORTED;
	if (watch->weighed_since_ms || step->amount <= 0)
		return;
	weights_collect(&watch->weights);
	watch->weighed_since_ms = clock_ms();
	watch->done_weight = 0;
}

static void note_failure(struct watch *watch, const struct log_patterns *patterns, const char *line)
{
	struct arena *scratch = arena_new();
	const char *output = text_or(regex_capture(scratch, patterns->step_before, line),
				     regex_capture(scratch, patterns->step_after, line));
	struct weight *step = weights_find(&watch->weights, output);

	if (step && step->state != WEIGHT_DONE)
		step->state = WEIGHT_FAILED;
	arena_free(scratch);
}

/* For a line that names no output of the graph. With the same total, it is the graph that is old.
 */
static bool is_of_sub_build(const struct watch *watch, const struct log_stats *before,
			    const char *line)
{
	const struct log_stats *after = &watch->build.stats;

	return watch->weights.count && before->done < before->total &&
	       (after->in_percent || after->total != before->total) &&
	       regex_matches(watch->launch->signatures->patterns.output_step, line);
}

static void take_line(void *data, const char *line, long long offset)
{
	struct watch *watch = data;
	const struct log_patterns *patterns = &watch->launch->signatures->patterns;
	struct log_stats *stats = &watch->build.stats, before = *stats;
	struct weight *step = weights_find(&watch->weights, line);

	if (log_stats_add_line(stats, patterns, line, offset) == LINE_FAILURE) {
		note_failure(watch, patterns, line);
	} else if (step) {
		note_step(watch, step);
	} else if (is_of_sub_build(watch, &before, line)) {
		stats->done = before.done;
		stats->total = before.total;
		stats->in_percent = before.in_percent;
	}
	if (watch->hides_progress)
		stats->done = stats->total = 0;
	if (stats->total && (!watch->baseline_ms || stats->done < watch->baseline_done)) {
		watch->baseline_ms = clock_ms();
		watch->baseline_done = stats->done;
	}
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
		.weights = launch->weights,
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
	watch->baseline_ms = watch->weighed_since_ms = watch->published_ms = 0;
	watch->done_weight = 0;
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

/* The seconds remaining at the rate since then; -1 if it is too early to tell. */
static long seconds_for(double left, double done, long long since, long long now)
{
	if (done <= 0 || now - since < LEAST_SAMPLE_MS)
		return -1;
	return (long)((double)(now - since) * left / done / 1000);
}

/* Without a share for the running steps, one long file would seem to halt the build. */
static long estimate_remaining(const struct watch *watch, long long now)
{
	const struct log_stats *stats = &watch->build.stats;
	long steps = stats->total - stats->done,
	     jobs = watch->build.jobs > 1 ? watch->build.jobs : 1;
	struct weights_left left = weights_left(&watch->weights, stats->in_percent ? -1 : steps);

	if (!watch->baseline_ms)
		return -1;
	if (left.amount <= 0)
		return seconds_for((double)steps, (double)(stats->done - watch->baseline_done),
				   watch->baseline_ms, now);
	if (!watch->weighed_since_ms || watch->done_weight <= 0)
		return -1;

	double running = jobs < left.steps ? left.amount * (double)jobs / (double)left.steps
					   : left.amount,
	       begun = running * RUNNING_PERCENT / 100;

	return seconds_for(left.amount - begun, watch->done_weight + begun, watch->weighed_since_ms,
			   now);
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
	watch->done_weight += weights_collect(&watch->weights);
	watch->build.remaining = estimate_remaining(watch, now);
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
