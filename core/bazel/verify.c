/* Checks that a change has held once the files are read again, and if not, says why. */
#include "core/bazel/internal.h"
#include "core/model/flag.h"

static const char *origin(struct arena *arena, const struct config *config,
			  const struct option *option)
{
	return flag_origin(arena, option, config->store->folder);
}

static const char *describe_override(struct arena *arena, const struct config *config,
				     const struct option *winner)
{
	return arena_printf(arena, "%s overrides it, from %s",
			    flag_word(arena, text_or(winner->stands_for, winner->name),
				      winner->stands_for ? TYPE_STRING : winner->type,
				      winner->value),
			    origin(arena, config, winner));
}

/*
 * NULL if the removal held. It is no failure if a flag that the user's file set goes back to the
 * project's value.
 */
static const char *why_still_set(struct arena *arena, const struct config *before,
				 const struct config *after, const struct option *now)
{
	const struct option *was = options_find(&before->store->options, now->name);
	const struct script_files *script = after->store->place.script;

	if (flag_is_item(now->name, now->type) ? !value_is_true(now->value)
					       : was && was->removability == REMOVABLE)
		return NULL;
	if (regex_matches(reading_of(after->store)->setup->table.generated_files, now->file))
		return arena_printf(arena,
				    "it comes from %s, and can be removed only by running %s with "
				    "other answers",
				    origin(arena, after, now),
				    script ? script->name : "./configure");
	return arena_printf(arena, "it comes from %s, which ptconf does not edit, and %s",
			    origin(arena, after, now),
			    flag_is_item(now->name, now->type) ? "no flag can cancel it"
							       : "can only be given another value");
}

static const char *why_not_set(struct arena *arena, const struct config *before,
			       const struct config *after, const struct change *change)
{
	const struct options *options = &config_store(after)->options;
	const struct option *now = options_find(options, change->name);
	const char *variable = text_after(change->name, "--action_env=");
	const struct option *seen = variable ? options_find(options, variable) : NULL;
	const struct workspace_rc *predicted = config_store(before)->native;

	if (index_has(&predicted->displaced, change->name))
		return NULL;
	if (!now || (flag_config(now->name) && !value_is_true(now->value)))
		return "Bazel does not read it as a flag there";
	if (now->overridden_by)
		return describe_override(arena, after, now->overridden_by);
	if (!text_equal(flag_argument(arena, now->name, now->type, now->value),
			flag_argument(arena, change->name, change->type, change->value)))
		return describe_override(arena, after, now);
	if (seen && !text_equal(seen->stands_for, change->name) &&
	    !text_equal(seen->value, change->value))
		return arena_printf(arena, "for repository rules %s",
				    describe_override(arena, after, seen));
	return NULL;
}

struct step_result bazel_verify(struct arena *arena, const struct config *before,
				const struct config *after, const struct change *change,
				const struct index *unread)
{
	const struct option *now = options_find(&config_store(after)->options, change->name);
	const char *why = change->value ? why_not_set(arena, before, after, change)
			  : now         ? why_still_set(arena, before, after, now)
					: NULL;

	(void)unread;
	return (struct step_result){ .held = truth_of(!why), .why = why };
}
