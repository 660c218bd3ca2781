/* Guesses how long each compile takes, from the text that it reads. */
#include "core/rehearsal/survey.h"

/*
 * In KiB of C++ headers, fitted to the compile times of seven projects. The last is only a guess. A
 * header that is not generated yet also stands for all that it will include.
 */
enum {
	START = 30,
	STANDARD_HEADER = 10,
	PLANNED_HEADER = 1000,
	OWN_TEXT_FACTOR = 3,
	C_HEADER_DIVISOR = 5,
	GPU_FACTOR = 4
};

struct reach {
	size_t bytes, standard_headers, planned_headers;
};

static void add_reach(const struct survey *survey, struct source_file *file, struct reach *reach)
{
	if (file->visit == survey->visit)
		return;
	file->visit = survey->visit;
	reach->bytes += file->bytes;
	reach->standard_headers += file->origin == ORIGIN_SYSTEM && !text_ends(file->name, ".h");
	reach->planned_headers += file->origin == ORIGIN_PLANNED;
	for (size_t i = 0; i < file->includes.count; i++)
		add_reach(survey, file->includes.items[i], reach);
}

static double cost_of(struct survey *survey, const struct build_step *step,
		      struct source_file *root)
{
	struct reach reach = { 0 };

	survey->visit++;
	add_reach(survey, root, &reach);

	double own = (double)root->bytes / 1024 * OWN_TEXT_FACTOR, all = (double)reach.bytes / 1024;

	if (text_equal(step->language, "C"))
		return START + own + all / C_HEADER_DIVISOR;
	return (START + own + all +
		(double)(reach.standard_headers * STANDARD_HEADER +
			 reach.planned_headers * PLANNED_HEADER)) *
	       (text_equal(step->language, "CUDA") || text_equal(step->language, "HIP") ? GPU_FACTOR
											: 1);
}

/* By the steps' numbers; 0 for a step whose source was not read, or is not generated yet. */
static const double *costs_of(struct rehearsal *rehearsal)
{
	const struct graph *graph = &rehearsal->graph;
	struct survey *survey = rehearsal->survey;
	double *costs = arena_alloc(rehearsal->arena, (graph->count + 1) * sizeof(*costs));

	for (size_t i = 0; survey && i < graph->count; i++)
		if (survey->roots[i] && survey->roots[i]->bytes)
			costs[i] = cost_of(survey, &graph->items[i], survey->roots[i]);
	return costs;
}

/* The cost of the nearest compile in the same language that has one, which is mostly a sibling. */
static double nearest_cost(const struct graph *graph, const double *costs, size_t number)
{
	enum { FARTHEST = 64 };
	const char *language = graph->items[number].language;

	for (size_t distance = 0; distance < FARTHEST; distance++) {
		const size_t sides[] = { number - distance, number + distance };

		FOR_EACH_ROW(const size_t, side, sides)
			if (*side < graph->count && costs[*side] > 0 &&
			    text_equal(graph->items[*side].language, language))
				return costs[*side];
	}
	return START;
}

struct weights rehearsal_weights(struct rehearsal *rehearsal, struct arena *arena)
{
	const struct graph *graph = &rehearsal->graph;
	const double *costs = costs_of(rehearsal);
	struct weights weights = { 0 };

	FOR_EACH(const struct build_step, step, *graph) {
		bool is_compile = step->kind == STEP_COMPILE;

		if (step->is_reached && !graph->is_estimate && (is_compile || step_is_link(step)))
			weights_add(
				arena, &weights, step_output(step),
				(struct weight){ is_compile ? nearest_cost(graph, costs,
									   step_number(graph, step))
							    : 0,
						 state_of(rehearsal, step)->has_outputs });
	}
	if (weights.count)
		weights_use_earlier_times(&weights, graph->folder);
	return weights;
}
