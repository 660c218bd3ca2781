/* Removes from an export what must not leave this machine: local paths and possible secrets. */
#include <string.h>

#include "core/base/path.h"
#include "core/base/words.h"
#include "core/change/caution.h"
#include "core/export/internal.h"
#include "core/model/flag.h"
#include "core/toolchain/tools.h"

struct filter {
	const struct scenario *scenario;
	struct patterns paths, secrets;
};

static bool mentions(const char *text, const char *folder)
{
	return folder && strlen(folder) > 1 && strstr(text, folder);
}

static bool is_local(const struct filter *filter, const char *text)
{
	const struct store *store = filter->scenario->config.store;

	return text && (patterns_match(&filter->paths, text) || mentions(text, store->source) ||
			mentions(text, store->recorded_folder));
}

/* The name of an item such as --copt=-I/opt includes its value, so only the base is listed. */
void export_leave_out(struct arena *arena, struct export *export, enum reason reason,
		      const struct change *choice)
{
	const char *name = choice->name;

	if (flag_is_item(name, choice->value ? choice->type : TYPE_BOOL))
		name = flag_base(arena, name);
	if (!regex_find(arena, "^[\\w@:=.+-]+(?://[\\w/:.+-]*)?$", name))
		name = "(an odd name)";
	PUSH(arena, &export->left_out[reason], name);
}

static bool is_wrapper(const char *word)
{
	return text_starts(word, "-X") && word_takes_next(word);
}

enum { MOST_LEADING_WORDS = 3 };

/*
 * How many of the words before `word` are useless without it. In -Xlinker -rpath -Xlinker DIR, all
 * three words before DIR are.
 */
static size_t count_leading_words(struct arena *arena, struct strings before, const char *word)
{
	size_t count = before.count && word_takes_next(*LAST(before));

	if ((count && !is_wrapper(*LAST(before))) ||
	    *text_or(text_after(word, "-Wl,"), word) == '-' || count == before.count ||
	    !regex_find(arena,
			"(?:^|,)(?:-[BILRT]|-rpath(?:-link)?|-isystem|-include|-ccbin|--[\\w-]+)$",
			before.items[before.count - count - 1]))
		return count;
	count++;
	return count + (count < before.count && is_wrapper(before.items[before.count - count - 1]));
}

/* The flags without each word that has a local path, and without the flag that takes that word. */
static const char *without_paths(const struct filter *filter, const char *flags)
{
	struct arena *arena = filter->scenario->arena;
	struct words words = words_split(arena, flags);
	struct strings kept = { 0 };
	size_t gap = 0; /* where the last removal was; earlier words do not lead the next word */

	FOR_EACH(const struct word, word, words) {
		PUSH(arena, &kept, arena_copy(arena, flags + word->start, word->end - word->start));
		if (is_local(filter, *LAST(kept)))
			gap = kept.count -=
				1 + count_leading_words(arena,
							(struct strings){ kept.items + gap,
									  kept.count - gap - 1 },
							word->text);
	}
	return strings_join(arena, kept, " ");
}

/* As without_paths, for flags such as --linkopt, where each word is a choice of its own. */
static void drop_item(struct arena *arena, const struct change *item, struct export *export)
{
	const char *prefix = arena_printf(arena, "%s=", flag_base(arena, item->name));
	struct changes *kept = &export->choices;
	struct strings before = { 0 };
	size_t first = kept->count;

	while (first && kept->count - first < MOST_LEADING_WORDS &&
	       text_starts(kept->items[first - 1].name, prefix))
		first--;
	for (size_t i = first; i < kept->count; i++)
		PUSH(arena, &before, flag_key(kept->items[i].name));
	if (flag_key(item->name))
		kept->count -= count_leading_words(arena, before, flag_key(item->name));
	export_leave_out(arena, export, LEFT_LOCAL, item);
}

/* CMake also looks for a toolchain file in the source folder, so a relative path is enough. */
static const char *within_source(const struct scenario *scenario, const struct change *choice)
{
	const char *source = scenario->config.store->source;
	const char *path = source && text_ends(choice->name, "_TOOLCHAIN_FILE")
				   ? path_within(choice->value, source)
				   : "/";

	return *path == '/' ? NULL : path;
}

/* CMake finds a compiler by its name, so a compiler on PATH needs no folder. */
static const char *bare_name(const struct scenario *scenario, const struct change *choice)
{
	const struct tool *tool =
		text_ends(choice->name, "_COMPILER") && choice->scope == SCOPE_OPTION
			? scenario_tool(scenario, choice->value)
			: NULL;

	return tool && tool == scenario_tool(scenario, path_base(choice->value))
		       ? path_base(choice->value)
		       : NULL;
}

static void keep_what_is_portable(const struct filter *filter, struct change choice,
				  struct export *export)
{
	struct arena *arena = filter->scenario->arena;
	bool is_flags =
		!is_flag(choice.name) && strstr(choice.name, "FLAGS") && !strchr(choice.value, ';');
	const char *rest = is_flags ? without_paths(filter, choice.value)
				    : text_or(within_source(filter->scenario, &choice),
					      bare_name(filter->scenario, &choice));

	if (is_empty(rest) || is_flags)
		export_leave_out(arena, export, is_empty(rest) ? LEFT_LOCAL : LEFT_PARTLY_LOCAL,
				 &choice);
	choice.value = rest;
	if (!is_empty(rest))
		PUSH(arena, &export->choices, choice);
}

/* --action_env=NAME with no value is exempt, because it reveals nothing. */
static bool is_unnamed_variable(const struct scenario *scenario, const struct change *choice)
{
	const char *variable =
		choice->scope == SCOPE_ENV ? choice->name : flag_variable(choice->name);

	return variable && choice->value && !text_equal(choice->value, INHERITED) &&
	       !variable_is_named(scenario, variable);
}

void choices_filter(const struct scenario *scenario, struct changes choices, struct export *export)
{
	struct arena *arena = scenario->arena;
	struct filter filter = { scenario, caution_patterns(arena, CAUTION_LOCAL_PATH),
				 caution_patterns(arena, CAUTION_SECRET) };

	FOR_EACH(const struct change, choice, choices) {
		if (choice->implied && is_flag(choice->name))
			continue;
		if (is_unnamed_variable(scenario, choice))
			export_leave_out(arena, export, LEFT_UNNAMED, choice);
		else if (patterns_match_change(&filter.secrets, choice))
			export_leave_out(arena, export, LEFT_SECRET, choice);
		else if (is_local(&filter, choice->name))
			drop_item(arena, choice, export);
		else if (is_local(&filter, choice->value))
			keep_what_is_portable(&filter, *choice, export);
		else
			PUSH(arena, &export->choices, *choice);
	}
}
