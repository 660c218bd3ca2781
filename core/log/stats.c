#include "core/log/stats.h"

#include <assert.h>

#include "core/data/files.h"
#include "core/data/schema.h"

enum { MOST_STEPS = 100000000 };

/* Joins a list of patterns into one regex that matches where any of them does. */
static const struct regex *read_pattern(struct schema *schema, const struct node *map,
					const char *key)
{
	const struct node *list = node_get(map, key);
	const struct regex *regex = schema_pattern(
		schema, list, strings_join(schema->arena, schema_strings(schema, list), "|"));

	regex_jit_compile(regex);
	return regex;
}

struct log_patterns log_patterns_load(const struct context *context)
{
	struct error error;
	struct schema schema = schema_for(context, &error);
	const struct node *root = schema_parse(&schema, data_builtin("tables/logs.yml"));
	const struct node *systems = node_get(root, "systems");

	assert(systems);

	struct log_patterns patterns = {
		.steps = read_pattern(&schema, root, "steps"),
		.percent = read_pattern(&schema, root, "percent"),
		.preamble = read_pattern(&schema, root, "preamble"),
		.configure = read_pattern(&schema, root, "configure"),
		.external_step = read_pattern(&schema, root, "external_step"),
		.output_step = read_pattern(&schema, root, "output_step"),
		.warning = read_pattern(&schema, root, "warning"),
		.failure = read_pattern(&schema, root, "failure"),
		.suspect = read_pattern(&schema, root, "suspect"),
		.error = read_pattern(&schema, root, "error"),
		.litter = read_pattern(&schema, root, "litter"),
		.quiet = read_pattern(&schema, root, "quiet"),
		.block = read_pattern(&schema, root, "block"),
		.continuation = read_pattern(&schema, root, "continuation"),
		.location = read_pattern(&schema, root, "location"),
		.old_compiler = read_pattern(&schema, root, "old_compiler"),
		.step_before = read_pattern(&schema, root, "step_before"),
		.step_after = read_pattern(&schema, root, "step_after"),
		.passed_on = read_pattern(&schema, root, "passed_on"),
		.running = read_pattern(&schema, root, "running"),
		.fatal = read_pattern(&schema, root, "fatal"),
		.success = read_pattern(&schema, root, "success"),
		.last_step = read_pattern(&schema, root, "last_step"),
		.check = read_pattern(&schema, root, "check"),
		.check_end = read_pattern(&schema, root, "check_end"),
		.success_at_end = read_pattern(&schema, root, "success_at_end"),
	};

	FOR_EACH(const struct node, system, systems->children)
		PUSH(context->arena, &patterns.systems,
		     (struct log_system){ system->key,
					  read_pattern(&schema, systems, system->key) });
	assert(!schema.failed);
	return patterns;
}

/*
 * Failures are tested first, because a summary such as "collect2: error: ld returned 1" also looks
 * like an error.
 */
enum line_kind line_kind(const struct log_patterns *patterns, const char *line)
{
	if (regex_matches(patterns->failure, line))
		return LINE_FAILURE;
	if (regex_matches(patterns->error, line))
		return LINE_ERROR;
	if (regex_matches(patterns->suspect, line))
		return LINE_SUSPECT;
	return regex_matches(patterns->warning, line) ? LINE_WARNING : LINE_PLAIN;
}

/* Skips the commas that Bazel puts in large numbers. */
static long number_in(const char *line, const struct match *match, size_t group)
{
	long number = 0;

	for (size_t at = match->start[group]; at < match->end[group] && number < MOST_STEPS; at++)
		if (line[at] >= '0' && line[at] <= '9')
			number = number * 10 + line[at] - '0';
	return number;
}

static bool is_preamble(const struct log_stats *stats, const struct log_patterns *patterns,
			const char *line)
{
	return regex_matches(patterns->preamble, line) ||
	       (stats->has_configured && regex_matches(patterns->external_step, line));
}

/*
 * Returns whether the line shows progress. A much smaller total in mid-build is ignored, because it
 * comes from a sub-build whose output is being passed on. So are the steps of a configure.
 */
static bool take_progress(struct log_stats *stats, const struct log_patterns *patterns,
			  const char *line)
{
	struct match match;
	bool in_percent = regex_search(patterns->percent, line, 0, &match);

	if (!in_percent && !regex_search(patterns->steps, line, 0, &match))
		return false;

	long done = number_in(line, &match, 1),
	     total = in_percent ? 100 : number_in(line, &match, 2);
	bool is_nested = stats->total ? stats->done < stats->total && !stats->in_percent &&
						(in_percent || (total < stats->total / 2 &&
								done != stats->done + 1))
				      : is_preamble(stats, patterns, line);

	if (done <= total && total > 0 && !is_nested) {
		stats->done = done;
		stats->total = total;
		stats->in_percent = in_percent;
	} else if (!stats->total) {
		stats->in_percent = in_percent;
	}
	return true;
}

enum line_kind log_stats_add_line(struct log_stats *stats, const struct log_patterns *patterns,
				  const char *line, long long offset)
{
	bool is_step = take_progress(stats, patterns, line);
	enum line_kind kind = is_step ? LINE_PLAIN : line_kind(patterns, line);

	if (!stats->total && !stats->has_configured)
		stats->has_configured = regex_matches(patterns->configure, line);
	if (is_step && stats->worst == LINE_SUSPECT && !stats->has_failed)
		stats->worst = LINE_PLAIN;
	stats->has_failed |= kind == LINE_FAILURE;
	stats->lines++;
	stats->warnings += kind == LINE_WARNING;
	stats->errors += kind == LINE_ERROR;
	if (kind >= LINE_FAILURE && kind > stats->worst) {
		stats->worst = kind;
		stats->worst_offset = offset;
		stats->worst_line = stats->lines;
	}
	return kind;
}
