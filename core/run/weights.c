#include "core/run/weights.h"

#include <string.h>

#include "core/base/file.h"
#include "core/base/path.h"

static long long written_at(const struct weights *weights, const char *output)
{
	struct arena *scratch = arena_new();
	long long time = path_written_at(
		*output == '/' ? output : path_join(scratch, weights->folder, output));

	arena_free(scratch);
	return time;
}

void weights_add(struct arena *arena, struct weights *weights, const char *output, double amount)
{
	struct weight weight = { arena_strdup(arena, output), amount, written_at(weights, output) };

	index_add(arena, &weights->outputs, weight.output);
	PUSH(arena, weights, weight);
}

/* Milliseconds by position, or 0. A line is START END MTIME OUTPUT HASH, and the last for an output
 * counts. */
static const long *earlier_times(struct arena *arena, const struct weights *weights)
{
	struct strings lines = text_split(
		arena, file_text(arena, path_join(arena, weights->folder, ".ninja_log")), "\n");
	long *times = arena_alloc(arena, (weights->count + 1) * sizeof(*times));

	FOR_EACH_STRING(line, lines) {
		struct strings fields = text_split(arena, line, "\t");
		size_t at = fields.count == 5 ? index_last(&weights->outputs, fields.items[3])
					      : NO_POSITION;
		long start, end;

		if (at != NO_POSITION && text_to_count(fields.items[0], &start) &&
		    text_to_count(fields.items[1], &end) && end >= start)
			times[at] = end - start + 1;
	}
	return times;
}

/* A link has no guessed weight, and gets one only if the guesses can be put in milliseconds. */
void weights_use_earlier_times(struct weights *weights)
{
	struct arena *scratch = arena_new();
	const long *times = earlier_times(scratch, weights);
	double timed = 0, guessed = 0;

	for (size_t i = 0; i < weights->count; i++) {
		if (times[i] && weights->items[i].amount > 0) {
			timed += (double)times[i];
			guessed += weights->items[i].amount;
		}
	}
	for (size_t i = 0; i < weights->count && guessed > 0; i++)
		weights->items[i].amount =
			times[i] ? (double)times[i] : weights->items[i].amount * timed / guessed;
	arena_free(scratch);
}

struct weight *weights_find(const struct weights *weights, const char *line)
{
	enum { MOST_WORDS = 8 }; /* before the output, which may have spaces itself */

	for (int words = 0; line && words <= MOST_WORDS; words++) {
		size_t at = index_last(&weights->outputs, line);

		if (at != NO_POSITION)
			return &weights->items[at];
		line = strchr(line, ' ');
		line = line ? line + 1 : NULL;
	}
	return NULL;
}

static bool has_ended(const struct weights *weights, const struct weight *weight)
{
	if (weight->state != WEIGHT_REPORTED)
		return weight->state == WEIGHT_FAILED;

	long long time = written_at(weights, weight->output);

	return time && time != weight->written_at;
}

double weights_collect(struct weights *weights)
{
	double done = 0;

	FOR_EACH(struct weight, weight, *weights) {
		if (has_ended(weights, weight)) {
			weight->state = WEIGHT_DONE;
			done += weight->amount;
		}
	}
	return done;
}

static double mean_of(struct weights_left all)
{
	return all.steps ? all.amount / (double)all.steps : 0;
}

/*
 * Only the build tool knows which of the outputs that exist are out of date. The fewer of them it
 * has left, the more likely they are like those that it has rebuilt, and unlike the rest.
 */
static double weight_of_outdated(struct weights_left built, struct weights_left rebuilt, long steps)
{
	if (steps >= built.steps)
		return built.amount;

	double share = rebuilt.steps ? (double)steps / (double)built.steps : 1;

	return (double)steps * (share * mean_of(built) + (1 - share) * mean_of(rebuilt));
}

static void add_step(struct weights_left *sum, const struct weight *weight)
{
	sum->amount += weight->amount;
	sum->steps++;
}

struct weights_left weights_left(const struct weights *weights, long steps)
{
	struct weights_left unbuilt = { 0 }, built = { 0 }, rebuilt = { 0 };

	FOR_EACH(const struct weight, weight, *weights) {
		if (weight->state != WEIGHT_DONE)
			add_step(weight->written_at ? &built : &unbuilt, weight);
		else if (weight->written_at)
			add_step(&rebuilt, weight);
	}
	if (steps < 0)
		return rebuilt.amount <= 0 || unbuilt.steps > built.steps
			       ? unbuilt
			       : (struct weights_left){ 0 };
	if (steps <= unbuilt.steps)
		return (struct weights_left){ mean_of(unbuilt) * (double)steps, steps };
	return (struct weights_left){
		unbuilt.amount + weight_of_outdated(built, rebuilt, steps - unbuilt.steps), steps
	};
}
