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

bool weights_note_line(struct weights *weights, const char *line)
{
	const char *space = strrchr(line, ' ');
	size_t at = index_last(&weights->outputs, space ? space + 1 : line);

	if (at == NO_POSITION || weights->items[at].state != WEIGHT_WAITING)
		return false;
	weights->items[at].state = WEIGHT_REPORTED;
	return weights->items[at].amount > 0;
}

double weights_collect(struct weights *weights)
{
	double done = 0;

	FOR_EACH(struct weight, weight, *weights) {
		long long time =
			weight->state == WEIGHT_REPORTED ? written_at(weights, weight->output) : 0;

		if (time && time != weight->written_at) {
			weight->state = WEIGHT_DONE;
			done += weight->amount;
		}
	}
	return done;
}

static double share_of(struct weights_left all, long steps)
{
	return steps < all.steps ? all.amount * (double)steps / (double)all.steps : all.amount;
}

/* Only the build tool knows which outputs are out of date, so those steps count as average ones. */
struct weights_left weights_left(const struct weights *weights, long steps)
{
	struct weights_left unbuilt = { 0 }, built = { 0 };

	FOR_EACH(const struct weight, weight, *weights) {
		struct weights_left *kind = weight->written_at ? &built : &unbuilt;

		if (weight->state != WEIGHT_DONE) {
			kind->amount += weight->amount;
			kind->steps++;
		}
	}
	if (steps < 0)
		return unbuilt.steps > built.steps ? unbuilt : (struct weights_left){ 0 };
	return (struct weights_left){
		share_of(unbuilt, steps) +
			(steps > unbuilt.steps ? share_of(built, steps - unbuilt.steps) : 0),
		steps
	};
}
