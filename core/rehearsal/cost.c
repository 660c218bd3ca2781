/* Guesses how long each compile takes, from the text that it reads. */
#include "core/rehearsal/survey.h"

/*
 * In statements of C++ headers, fitted to the compile times of sixteen projects. The last is only a
 * guess. A header that is not generated yet also stands for all that it will include.
 */
enum {
	START = 500,
	STANDARD_HEADER = 120,
	PLANNED_HEADER = 8000,
	OWN_STATEMENT = 6, /* these are optimised too, and most of a header's are only parsed */
	C_PERCENT = 50,
	GPU_PERCENT = 400
};

struct reach {
	size_t statements, standard_headers, planned_headers;
};

static void add_reach(const struct survey *survey, struct source_file *file, struct reach *reach)
{
	if (file->visit == survey->visit)
		return;
	file->visit = survey->visit;
	reach->statements += file->statements;
	reach->standard_headers += file->origin == ORIGIN_SYSTEM && !text_ends(file->name, ".h");
	reach->planned_headers += file->origin == ORIGIN_PLANNED;
	for (size_t i = 0; i < file->includes.count; i++)
		add_reach(survey, file->includes.items[i], reach);
}

static double language_percent(const char *language)
{
	if (text_equal(language, "C"))
		return C_PERCENT;
	return text_equal(language, "CUDA") || text_equal(language, "HIP") ? GPU_PERCENT : 100;
}

static double cost_of(struct survey *survey, const struct build_step *step,
		      struct source_file *root)
{
	struct reach reach = { 0 };

	survey->visit++;
	add_reach(survey, root, &reach);

	size_t cost = START + root->statements * OWN_STATEMENT + reach.statements;

	if (!text_equal(step->language, "C"))
		cost += reach.standard_headers * STANDARD_HEADER +
			reach.planned_headers * PLANNED_HEADER;
	return (double)cost * language_percent(step->language) / 100;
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
	struct weights weights = { .folder = arena_strdup(arena, graph->folder) };

	FOR_EACH(const struct build_step, step, *graph) {
		bool is_compile = step->kind == STEP_COMPILE;

		if (step->is_reached && !graph->is_estimate && (is_compile || step_is_link(step)))
			weights_add(arena, &weights, step_output(step),
				    is_compile
					    ? nearest_cost(graph, costs, step_number(graph, step))
					    : 0);
	}
	if (weights.count)
		weights_use_earlier_times(&weights);
	return weights;
}
