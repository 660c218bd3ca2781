/*
 * Drops the cached results of checks when the flags change. CMake itself never runs a check again,
 * though other flags may give another answer.
 */
#include "core/base/regex.h"
#include "core/cmake/internal.h"

/* Each kind invalidates more checks than the one before. */
enum flag_change { FLAGS_SAME, FLAGS_FOR_CPU, FLAGS_OTHER };

static bool is_cpu_feature_flag(const char *word)
{
	return text_starts(word, "-m") && !text_is_one_of(word, "-m32 -m64 -mx32") &&
	       !text_starts(word, "-mabi=");
}

/* Classifies the flags that are in `value` but not in `other`. */
static enum flag_change classify_extra_flags(struct arena *arena, const struct switch_table *table,
					     const char *value, const char *other)
{
	struct strings words = text_split(arena, value, BLANKS);
	struct index shared = index_of_strings(arena, text_split(arena, other, BLANKS));
	enum flag_change change = FLAGS_SAME;

	FOR_EACH_STRING(word, words) {
		if (index_has(&shared, word) || regex_matches(table->inert_flags, word))
			continue;
		if (!is_cpu_feature_flag(word))
			return FLAGS_OTHER;
		change = FLAGS_FOR_CPU;
	}
	return change;
}

static enum flag_change staged_change(struct arena *arena, const struct config *config)
{
	const struct switch_table *table = &cmake_folder_of(config)->switches;
	enum flag_change most = config->changes_cpu_flags ? FLAGS_FOR_CPU : FLAGS_SAME;

	FOR_EACH(const struct change, change, config->staged) {
		if (change->scope != SCOPE_OPTION ||
		    !regex_matches(table->check_inputs, change->name))
			continue;

		const char *old = config_written(config, SCOPE_OPTION, change->name);
		enum flag_change added = classify_extra_flags(arena, table, change->value, old),
				 removed = classify_extra_flags(arena, table, old, change->value);

		most = added > most ? added : most;
		most = removed > most ? removed : most;
	}
	return most;
}

static bool is_check_result(const struct switch_table *table, const struct option *option)
{
	return option->type == TYPE_INTERNAL && !option->set_by_hand &&
	       !text_starts(option->name + (*option->name == '_'), "CMAKE_") &&
	       !text_starts(option->help, "Details about") &&
	       (regex_matches(table->check_help, option->help) ||
		(regex_matches(table->check_names, option->name) &&
		 !switch_is_hidden_choice(table, option)));
}

size_t checks_drop_outdated(struct arena *arena, const struct config *config, struct changes *edits)
{
	const struct switch_table *table = &cmake_folder_of(config)->switches;
	enum flag_change change = staged_change(arena, config);
	size_t before = edits->count;

	FOR_EACH_STRING(name, config->skipped_checks)
		if (!config_has_choice(config, name))
			changes_put(arena, edits, (struct change){ .name = name });
	if (change == FLAGS_SAME)
		return 0;
	FOR_EACH(const struct option, option, config->store->options)
		if (is_check_result(table, option) &&
		    (change == FLAGS_OTHER ||
		     !regex_matches(table->cpu_blind_checks, option->help)) &&
		    !config_has_choice(config, option->name))
			changes_put(arena, edits, (struct change){ .name = option->name });
	return edits->count - before;
}
