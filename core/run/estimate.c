#include "core/run/estimate.h"

enum {
	LEAST_SAMPLE_MS = 2000, /* how long steps must be timed before an estimate is made */
	RUNNING_PERCENT = 25,   /* how much of a running step is taken to be done */
};

void estimate_restart(struct estimate *estimate)
{
	*estimate = (struct estimate){ estimate->weights };
}

/*
 * The timing runs on from the pass over the telling files, so that the first estimates rest on more
 * than a few seconds. What has ended by its start took an unknown time, and is left out.
 */
void estimate_note_step(struct estimate *estimate, struct weight *step, long long now)
{
	if (step->state != WEIGHT_WAITING)
		return;
	step->state = WEIGHT_REPORTED;
	if (estimate->weighed_since || step->amount <= 0)
		return;
	weights_collect(&estimate->weights);
	estimate->weighed_since = now;
	estimate->done_weight = 0;
}

void estimate_note_failure(struct estimate *estimate, const struct log_patterns *patterns,
			   const char *line)
{
	struct arena *scratch = arena_new();
	const char *output = text_or(regex_capture(scratch, patterns->step_before, line),
				     regex_capture(scratch, patterns->step_after, line));
	struct weight *step = weights_find(&estimate->weights, output);

	if (step && step->state != WEIGHT_DONE)
		step->state = WEIGHT_FAILED;
	arena_free(scratch);
}

void estimate_note_count(struct estimate *estimate, const struct log_stats *stats, long long now)
{
	if (stats->total && (!estimate->counted_since || stats->done < estimate->first_count)) {
		estimate->counted_since = now;
		estimate->first_count = stats->done;
	}
}

static long seconds_for(double left, double done, long long milliseconds)
{
	if (done <= 0 || milliseconds < LEAST_SAMPLE_MS)
		return -1;
	return (long)((double)milliseconds * left / done / 1000);
}

/* Without a share for the running steps, one long file would seem to halt the build. */
static double weight_begun(struct weights_left left, long jobs)
{
	double share = jobs < left.steps ? (double)(jobs > 1 ? jobs : 1) / (double)left.steps : 1;

	return left.amount * share * RUNNING_PERCENT / 100;
}

long estimate_remaining(struct estimate *estimate, const struct log_stats *stats, long jobs,
			long long now)
{
	estimate->done_weight += weights_collect(&estimate->weights);

	long steps = stats->total - stats->done;
	struct weights_left left = weights_left(&estimate->weights, stats->in_percent ? -1 : steps);
	double begun = weight_begun(left, jobs);

	if (!estimate->counted_since)
		return -1;
	if (left.amount <= 0)
		return seconds_for((double)steps, (double)(stats->done - estimate->first_count),
				   now - estimate->counted_since);
	if (!estimate->weighed_since || estimate->done_weight <= 0)
		return -1;
	return seconds_for(left.amount - begun, estimate->done_weight + begun,
			   now - estimate->weighed_since);
}
