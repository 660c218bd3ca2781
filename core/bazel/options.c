/* Presents the flags as options: every mention in order, and the final value under each name. */
#include <string.h>

#include "core/bazel/internal.h"
#include "core/model/flag.h"

static enum removability removability_of(const struct rc_reading *reading,
					 const struct mention *mention)
{
	const struct mention *editable = mention_to_edit(reading, mention);

	return editable == mention ? REMOVABLE : editable ? REMOVABLE_BY_COPY : NOT_REMOVABLE;
}

/* The `via` chain for the flags that a config expands to: its own chain, and then itself. */
static struct strings chain_below(struct arena *arena, const struct option *option)
{
	struct strings chain = { 0 };

	FOR_EACH_STRING(config, option->via)
		PUSH(arena, &chain, config);
	PUSH(arena, &chain, text_or(flag_config(option->name), PLATFORM));
	return chain;
}

/* One option for each mention, build targets included, so that the two arrays share indexes. */
static struct option *options_of_mentions(struct arena *arena, const struct rc_reading *reading)
{
	struct option *options = arena_alloc(arena, (reading->count + 1) * sizeof(*options));
	struct strings *chains = arena_alloc(arena, (reading->count + 1) * sizeof(*chains));

	for (size_t i = 0; i < reading->count; i++) {
		const struct mention *mention = &reading->items[i];
		const struct rc_line *line = mention->position.line;
		const struct option *config =
			mention->option.name
				? options_find(&reading->setup->configs, mention->option.name)
				: NULL;

		options[i] = (struct option){
			.name = mention->option.name,
			.value = mention->option.value,
			.type = mention->option.type,
			.help = config ? config->help : "",
			.file = line ? line->file->image.path : NULL,
			.line = line ? line->number : 0,
			.is_foreseen = line_is_expected(reading, line),
			.removability = removability_of(reading, mention),
			.via = chains[mention->parent],
			.named_by =
				mention->parent
					? &options[mention_root(reading, mention) - reading->items]
					: NULL,
			.half = mention->is_half ? mention->word : NULL,
			.overridden_by = mention->winner ? &options[mention->winner - 1] : NULL,
		};
		if (mention->end > i + 1)
			chains[i + 1] = chain_below(arena, &options[i]);
	}
	return options;
}

/* Options with the same name keep the order of their addresses. */
static int by_name_and_position(const void *a, const void *b)
{
	const struct option *left = *(const struct option *const *)a,
			    *right = *(const struct option *const *)b;
	int order = strcmp(left->name, right->name);

	return order ? order : left < right ? -1 : 1;
}

static int by_name(const void *a, const void *b)
{
	return strcmp(((const struct option *)a)->name, ((const struct option *)b)->name);
}

/*
 * The last mention of each name. An item such as --copt=-g is OFF if another flag overrides it.
 * Removing an item means removing every mention, so it is as hard to remove as the hardest one.
 */
static struct options last_mentions(struct arena *arena, struct options flags)
{
	struct {
		ARRAY_OF(const struct option *);
	} sorted = { 0 };
	struct options last = { 0 };

	FOR_EACH(const struct option, flag, flags)
		PUSH(arena, &sorted, flag);
	SORT(&sorted, by_name_and_position);
	for (size_t i = 0; i < sorted.count; i++) {
		struct option option = *sorted.items[i];
		bool repeats = last.count && text_equal(LAST(last)->name, option.name);

		if (repeats && flag_is_item(option.name, option.type) &&
		    LAST(last)->removability > option.removability)
			option.removability = LAST(last)->removability;
		if (option.overridden_by && flag_is_item(option.name, option.type))
			option.value = "OFF";
		option.half = NULL;
		last.count -= repeats;
		PUSH(arena, &last, option);
	}
	return last;
}

/*
 * Adds the variable that a flag sets as an option. Repository rules see both --action_env and
 * --repo_env, and --repo_env wins whichever comes first.
 */
static void add_variable(struct arena *arena, const struct options *flags, struct strings env,
			 struct option flag, struct options *into)
{
	const char *from_actions = text_after(flag.name, "--action_env="),
		   *name = text_or(from_actions, text_after(flag.name, "--repo_env="));

	if (is_empty(name) || is_flag(name) ||
	    (from_actions && options_find(flags, arena_printf(arena, "--repo_env=%s", name))))
		return;
	flag.stands_for = flag.name;
	flag.name = name;
	flag.type = TYPE_INTERNAL;
	flag.value = text_equal(flag.value, INHERITED) ? env_get(env, name) : flag.value;
	if (flag.value)
		PUSH(arena, into, flag);
}

void options_present(struct arena *arena, const struct rc_reading *reading, struct store *store)
{
	const struct setup *setup = reading->setup;
	const struct option *all = options_of_mentions(arena, reading);

	store->flags = store->options = (struct options){ 0 };
	store->faults = reading->faults;
	for (size_t i = 0; i < reading->count; i++)
		if (all[i].name)
			PUSH(arena, &store->flags, all[i]);

	struct options last = last_mentions(arena, store->flags);

	FOR_EACH(const struct option, flag, last) {
		PUSH(arena, &store->options, *flag);
		add_variable(arena, &last, setup->place.invocation->context->env, *flag,
			     &store->options);
	}
	FOR_EACH(const struct option, config, setup->configs)
		if (!options_find(&last, config->name) &&
		    lines_of_config(reading, flag_config(config->name)).count)
			PUSH(arena, &store->options, *config);
	SORT(&store->options, by_name);
}
