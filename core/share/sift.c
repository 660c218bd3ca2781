/* What must not leave this machine: its paths, and anything that may be a secret. */
#include <string.h>

#include "core/base/path.h"
#include "core/base/words.h"
#include "core/change/caution.h"
#include "core/model/flag.h"
#include "core/share/internal.h"

struct sieve {
	const struct inquiry *inquiry;
	struct patterns paths, secrets;
};

static bool mentions(const char *text, const char *folder)
{
	return folder && strlen(folder) > 1 && strstr(text, folder);
}

static bool is_local(const struct sieve *sieve, const char *text)
{
	const struct store *store = sieve->inquiry->config.store;

	return text && (patterns_match(&sieve->paths, text) || mentions(text, store->source) ||
			mentions(text, store->recorded_folder));
}

/* The name of an item such as --copt=-I/opt holds its value. */
void export_leave_out(struct arena *arena, struct export *export, enum reason reason,
		      const struct change *choice)
{
	const char *name = choice->name;

	if (flag_is_item(name, choice->value ? choice->type : TYPE_BOOL))
		name = flag_base(arena, name);
	if (!regex_find(arena, "^[\\w@:=.+-]+(?://[\\w/:.+-]*)?$", name))
		name = "(an odd name)";
	strings_add_once(arena, &export->left_out[reason], name);
	strings_sort(&export->left_out[reason]);
}

/* Without the words that have a path in them, and the flags whose operands those are. */
static const char *without_paths(const struct sieve *sieve, const char *flags)
{
	struct arena *arena = sieve->inquiry->arena;
	struct words words = words_split(arena, flags);
	struct strings kept = { 0 };
	bool follows_flag = false;

	FOR_EACH(const struct word, word, words) {
		const char *text = arena_copy(arena, flags + word->start, word->end - word->start);
		bool local = is_local(sieve, text);

		if (local && follows_flag && (*word->text != '-' || word_takes_next(*LAST(kept))))
			kept.count--;
		if (!local)
			PUSH(arena, &kept, text);
		follows_flag =
			!local &&
			(word_takes_next(text) ||
			 regex_find(arena, "^(-[BLT]|-ccbin|--[\\w-]+|-Wl,-[\\w-]+)$", text));
	}
	return strings_join(arena, kept, " ");
}

/* CMake looks a compiler up by its name, so one on PATH needs no path. */
static const char *bare_name(const struct inquiry *inquiry, const struct change *choice)
{
	const struct tool *tool =
		text_ends(choice->name, "_COMPILER") && choice->scope == SCOPE_OPTION
			? inquiry_tool(inquiry, choice->value)
			: NULL;

	return tool && tool == inquiry_tool(inquiry, path_base(choice->value))
		       ? path_base(choice->value)
		       : NULL;
}

static void keep_what_is_portable(const struct sieve *sieve, struct change choice,
				  struct export *export)
{
	struct arena *arena = sieve->inquiry->arena;
	bool is_flags =
		!is_flag(choice.name) && strstr(choice.name, "FLAGS") && !strchr(choice.value, ';');
	const char *rest =
		is_flags ? without_paths(sieve, choice.value) : bare_name(sieve->inquiry, &choice);

	if (is_empty(rest) || is_flags)
		export_leave_out(arena, export, is_empty(rest) ? LEFT_LOCAL : LEFT_PARTLY_LOCAL,
				 &choice);
	choice.value = rest;
	if (!is_empty(rest))
		PUSH(arena, &export->choices, choice);
}

/* --action_env=NAME with no value gives nothing away. */
static bool is_unnamed_variable(const struct inquiry *inquiry, const struct change *choice)
{
	const char *variable =
		choice->scope == SCOPE_ENV ? choice->name : flag_variable(choice->name);

	return variable && choice->value && !text_equal(choice->value, INHERITED) &&
	       !variable_is_named(inquiry, variable);
}

void choices_sift(const struct inquiry *inquiry, struct changes choices, struct export *export)
{
	struct arena *arena = inquiry->arena;
	struct sieve sieve = { inquiry, caution_patterns(arena, CAUTION_LOCAL_PATH),
			       caution_patterns(arena, CAUTION_SECRET) };

	FOR_EACH(const struct change, choice, choices) {
		if (choice->implied && is_flag(choice->name))
			continue;
		if (is_unnamed_variable(inquiry, choice))
			export_leave_out(arena, export, LEFT_UNNAMED, choice);
		else if (patterns_match_change(&sieve.secrets, choice))
			export_leave_out(arena, export, LEFT_SECRET, choice);
		else if (is_local(&sieve, choice->name))
			export_leave_out(arena, export, LEFT_LOCAL, choice);
		else if (is_local(&sieve, choice->value))
			keep_what_is_portable(&sieve, *choice, export);
		else
			PUSH(arena, &export->choices, *choice);
	}
}
