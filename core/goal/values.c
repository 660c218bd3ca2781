#include "core/goal/values.h"

#include <string.h>

#include "core/cpu/flag_faults.h"
#include "core/machine/spelling.h"
#include "core/model/flag.h"
#include "core/toolchain/tools.h"

enum { MOST_VALUES = 4 };

#define DETECTING_VALUES "auto autodetect detect native host best all max"
#define BASELINE_VALUES "none off no generic portable baseline scalar reference cpu"

bool control_is_switch(const struct control *control)
{
	const struct option *option = control->option;

	if (!option)
		return !*control->value && !control->compared.count;
	return !option->choices.count && value_constant(option->value) != UNKNOWN &&
	       (option->type == TYPE_BOOL || value_is_found(option->value));
}

int rate_name(const struct aim *aim, const char *name)
{
	struct arena *arena = aim->scenario->arena;
	const struct cpu *cpu = &aim->cpu;

	if (!cpu->isa)
		return 0;

	const struct microarch *microarch = isa_microarch(cpu->isa, text_lower(arena, name));
	struct features named = microarch
					? features_and(microarch->features,
						       isa_features_of_kind(cpu->isa, FEATURE_HARD))
					: spelling_features(arena, cpu->isa, name);

	if (features_count(features_without(named, cpu->has)))
		return -1;
	FOR_EACH(const struct isa, other, aim->scenario->world->tables->isas)
		if (other != cpu->isa && !microarch &&
		    features_count(spelling_features(arena, other, name)))
			return -1;
	return features_count(named) + (microarch != NULL);
}

/*
 * The entry's choices. If it has none: the words that the scripts compare with, and the CPU names
 * and features in its help.
 */
static struct strings known_values(const struct aim *aim, const struct control *control)
{
	struct arena *arena = aim->scenario->arena;
	struct strings words = text_split(arena, control->option ? control->option->help : NULL,
					  BLANKS ",;:()[]|/'\""),
		       values = { 0 };

	if (control->option && control->option->choices.count)
		return control->option->choices;
	if (!control->option)
		return control->compared;
	FOR_EACH_STRING(word, aim->origin->compared_words)
		PUSH(arena, &values, word);
	FOR_EACH_STRING(word, words)
		if (rate_name(aim, word) > 0)
			PUSH(arena, &values, word);
	return values;
}

static bool is_one_of_nocase(struct arena *arena, const char *value, const char *words)
{
	return text_is_one_of(text_lower(arena, value), words);
}

/*
 * Higher is better, and -1 rules the value out. A choice that says nothing of the CPU is still
 * worth a trial.
 */
static int rate_value(const struct aim *aim, const struct control *control, const char *value)
{
	struct arena *arena = aim->scenario->arena;
	int rating = rate_name(aim, value);

	if (rating < 0 || is_one_of_nocase(arena, value, DETECTING_VALUES) ||
	    text_equal_nocase(value, control->value))
		return -1;
	if (rating > 0)
		return 2 + rating;
	if (is_one_of_nocase(arena, value, BASELINE_VALUES))
		return text_equal_nocase(value, "reference") ? 1 : 2;
	return !control->option || control->option->choices.count ? 0 : -1;
}

/*
 * Adds the best-rated values. Among those rated 0, the newest goes first: a list of choices tends
 * to end with the newest, and a chain of conditions to begin with it.
 */
static void add_known_values(const struct aim *aim, const struct control *control,
			     struct strings *values)
{
	struct arena *arena = aim->scenario->arena;
	struct strings known = known_values(aim, control);
	int *ratings = arena_alloc(arena, known.count * sizeof(*ratings));

	for (size_t i = 0; i < known.count; i++)
		ratings[i] = rate_value(aim, control, known.items[i]);
	for (size_t taken = 0; taken < known.count && taken < MOST_VALUES; taken++) {
		size_t best = 0;

		for (size_t i = 1; i < known.count; i++)
			if (ratings[i] > ratings[best] ||
			    (control->option && !ratings[i] && !ratings[best]))
				best = i;
		if (ratings[best] >= 0)
			strings_add_once(arena, values, known.items[best]);
		ratings[best] = -1;
	}
}

/* A line of flags or a list of instruction sets, without its faulty items. NULL if it has none. */
static const char *pruned_value(const struct aim *aim, const char *value, const char *selector)
{
	struct arena *arena = aim->scenario->arena;
	const char *separator = strchr(value, ';') ? ";" : strchr(value, '-') == value ? " " : ",";
	struct strings items = text_split(arena, value, separator), kept = { 0 };
	bool has_flags = strstr(value, aim->gap->flag) != NULL;

	FOR_EACH_STRING(item, items) {
		bool is_faulty = has_flags
					 ? text_equal(item, aim->gap->flag) ||
						   flags_find_bad_in_line(aim->scenario, &aim->cpu,
									  item, FAULTS_OF_CPU,
									  (struct strings){ 0 })
							   .flags.count
					 : items.count > 1 && rate_name(aim, item) < 0;

		if (!is_faulty)
			PUSH(arena, &kept, item);
		else if (selector && has_flags &&
			 (text_starts(item, "-march=") || text_starts(item, "-mcpu=")))
			strings_add_once(arena, &kept, selector);
	}

	const char *pruned = strings_join(arena, kept, separator);

	return text_equal(pruned, strings_join(arena, items, separator)) ? NULL : pruned;
}

/* Whether the entry's value is used after -march= or -mcpu=. */
static bool takes_a_cpu_name(const struct aim *aim, const struct control *control)
{
	struct arena *arena = aim->scenario->arena;
	const char *named = strchr(aim->gap->flag, '=');

	return (named && text_equal_nocase(named + 1, control->value)) ||
	       scripts_mention(arena, aim->trace,
			       arena_printf(arena, "-m(arch|cpu)=\\$\\{%s\\}",
					    regex_quoted(arena, control->name)));
}

static void add_cpu_values(const struct aim *aim, const struct control *control,
			   struct strings *values)
{
	struct arena *arena = aim->scenario->arena;
	const struct microarch *best = flags_best_microarch(aim->scenario, &aim->cpu,
							    scenario_main_compiler(aim->scenario));
	const char *pruned =
		pruned_value(aim, control->value,
			     best ? arena_printf(arena, "%s=%s", best->option, best->name) : NULL);
	bool has_choices = control->option && control->option->choices.count;

	if (pruned)
		PUSH(arena, values, pruned);
	if (text_starts(control->name, "CMAKE_") || pruned)
		return;
	if (best && !has_choices && takes_a_cpu_name(aim, control))
		PUSH(arena, values, best->name);
	if (!control_is_switch(control))
		add_known_values(aim, control, values);
}

/* The wanted GPU architectures, spelt like the example: 86, 8.6 or sm_86. */
static const char *spell_archs(const struct aim *aim, const char *example)
{
	struct arena *arena = aim->scenario->arena;
	struct cuda_archs wanted = goal_archs(aim->scenario, aim->goal);
	const char *prefix = text_or(regex_find(arena, "(?i)^(sm_?|compute_)\\d", example), "");
	const char *separator = text_or(regex_find(arena, "[, ]", example), ";");
	bool is_dotted = regex_find(arena, "\\d\\.\\d", example) != NULL;
	struct strings words = { 0 };

	FOR_EACH(const struct cuda_arch, arch, wanted) {
		const char *number = arch_text(arena, arch);

		PUSH(arena, &words,
		     arena_printf(arena, "%s%s", prefix,
				  is_dotted ? number : text_replace(arena, number, ".", "")));
	}
	return strings_join(arena, words, separator);
}

/* The line of flags, with its -gencode flags replaced by those for the wanted architectures. */
static const char *regenerated_flags(const struct aim *aim, const char *value)
{
	struct arena *arena = aim->scenario->arena;
	const char *separator = strchr(value, ';') ? ";" : " ";
	struct cuda_archs wanted = goal_archs(aim->scenario, aim->goal);
	struct strings words = text_split(arena, value, separator), kept = { 0 };

	FOR_EACH_STRING(word, words)
		if (!regex_find(arena,
				"^(-gencode|--generate-code|-arch|-code)\\b|(sm|compute)_\\d",
				word))
			PUSH(arena, &kept, word);
	FOR_EACH(const struct cuda_arch, arch, wanted)
		PUSH(arena, &kept,
		     arena_printf(arena, "-gencode=arch=compute_%d%.1s,code=sm_%d%.1s",
				  arch->capability, &arch->suffix, arch->capability,
				  &arch->suffix));
	return strings_join(arena, kept, separator);
}

/* Whether the value is a word such as Auto or Ampere, or is empty or false. */
static bool stands_for_gpus(const struct aim *aim, const char *value)
{
	struct arena *arena = aim->scenario->arena;

	FOR_EACH(const struct generation, generation, aim->scenario->world->tables->generations)
		if (text_contains_nocase(value, generation->name))
			return true;
	return !value_is_true(value) ||
	       is_one_of_nocase(arena, value, DETECTING_VALUES " all-major common default");
}

static bool is_list_of_archs(struct arena *arena, const char *value)
{
	return regex_find(arena, "(?i)^(sm_?|compute_)?\\d\\.?\\d[\\w.+;, ()-]*$", value) != NULL;
}

static void add_archs_values(const struct aim *aim, const struct control *control,
			     struct strings *values)
{
	struct arena *arena = aim->scenario->arena;
	const char *now = control->value, *plain = spell_archs(aim, "");
	struct strings choices = control->option ? control->option->choices : (struct strings){ 0 };

	FOR_EACH_STRING(choice, choices)
		if (strstr(text_replace(arena, choice, ".", ""), plain))
			PUSH(arena, values, choice);
	if (regex_find(arena, "-(gencode|generate-code|arch)[= ;]", now)) {
		PUSH(arena, values, regenerated_flags(aim, now));
	} else if (text_starts(control->name, "CMAKE_") &&
		   !text_ends(control->name, "_ARCHITECTURES")) {
		return;
	} else if (is_list_of_archs(arena, now)) {
		strings_add_once(arena, values, spell_archs(aim, now));
	} else if (!values->count && !strstr(control->name, "_FLAGS") &&
		   stands_for_gpus(aim, now) &&
		   !(control->option && (control->option->type == TYPE_PATH ||
					 control->option->type == TYPE_FILEPATH)) &&
		   !(control_is_switch(control) && *now)) {
		PUSH(arena, values, plain);
		PUSH(arena, values, spell_archs(aim, "0.0"));
	}
}

bool control_relates_to_goal(const struct aim *aim, const struct control *control)
{
	struct arena *arena = aim->scenario->arena;
	const char *now = control->value;

	if (text_equal(aim->goal->name, "cuda_archs"))
		return is_list_of_archs(arena, now);
	for (size_t i = 0; control->option && i < control->option->choices.count; i++)
		if (rate_name(aim, control->option->choices.items[i]) > 0)
			return true;
	return !control_is_switch(control) && *now &&
	       (rate_name(aim, now) < 0 || strstr(now, aim->gap->flag) ||
		text_ends(aim->gap->flag, arena_printf(arena, "=%s", now)));
}

static void add_cuda_values(const struct aim *aim, const struct control *control,
			    struct strings *values)
{
	struct arena *arena = aim->scenario->arena;
	struct strings known = known_values(aim, control);
	const char *fitting =
		value_is_true(aim->goal->value) ? "cuda nvidia nvcc gpu on" : BASELINE_VALUES;

	FOR_EACH_STRING(value, known)
		if (is_one_of_nocase(arena, value, fitting) && !control_is_switch(control) &&
		    control->option && !text_starts(control->name, "CMAKE_"))
			strings_add_once(arena, values, value);
}

static void add_compiler_values(const struct aim *aim, const struct control *control,
				struct strings *values)
{
	struct arena *arena = aim->scenario->arena;
	const char *chosen =
		config_option(&aim->scenario->config,
			      arena_printf(arena, "CMAKE_%s_COMPILER", aim->gap->language));

	if (chosen && text_equal(control->value, aim->gap->flag))
		PUSH(arena, values, chosen);
}

struct strings values_for(const struct aim *aim, const struct control *control)
{
	const char *goal = aim->goal->name;
	struct strings values = { 0 };

	if (text_equal(goal, "cpu") || is_flag(goal))
		add_cpu_values(aim, control, &values);
	else if (text_equal(goal, "cuda_archs"))
		add_archs_values(aim, control, &values);
	else if (text_equal(goal, "cuda"))
		add_cuda_values(aim, control, &values);
	else
		add_compiler_values(aim, control, &values);
	strings_remove(&values, control->value);
	return values;
}
