/* Renders a change to a workspace for the plan: the new files, and remarks on their effects. */
#include <string.h>

#include "core/base/path.h"
#include "core/bazel/block.h"
#include "core/model/flag.h"

enum { MOST_REMARKS = 12 };

static void remark_on_plain_builds(struct arena *arena, const struct config *config,
				   struct strings *remarks)
{
	FOR_EACH_STRING(name, config->store->place.invocation->configs)
		if (!changes_find(&config->staged, SCOPE_OPTION,
				  arena_printf(arena, CONFIG_PREFIX "%s", name)))
			PUSH(arena, remarks,
			     arena_printf(arena,
					  "--config=%s is on the command line only, so it "
					  "overrides the rc files, and a plain `bazel build` will "
					  "not use it; to keep it, use --set=--config=%s",
					  name, name));
	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_ENV && config_differs(config, change))
			strings_add_once(
				arena, remarks,
				"an environment variable applies only to builds that ptconf "
				"starts; use --action_env or --repo_env to set it for every build");
}

/*
 * The table has every flag that takes a value but not every switch, so an unknown flag gets a
 * suggestion and not an error.
 */
static void remark_on_spelling(struct arena *arena, const struct config *config,
			       struct strings *remarks)
{
	const struct bazel_table *table = &reading_of(config->store)->setup->table;
	const struct changes kinds[] = { table->valued, table->keyed, table->repeatable,
					 table->switches };
	struct strings known = { 0 };

	FOR_EACH_ROW(const struct changes, kind, kinds)
		FOR_EACH(const struct change, flag, *kind)
			PUSH(arena, &known, flag->name);
	FOR_EACH(const struct change, change, config->staged) {
		const char *name = flag_base(arena, change->name + strspn(change->name, "-"));
		bool is_new = change->scope == SCOPE_OPTION && change->value &&
			      !strings_has(known, name) &&
			      !options_find(&config->store->options, change->name);
		const char *nearest = is_new ? text_nearest(name, known) : NULL;

		if (nearest)
			PUSH(arena, remarks,
			     arena_printf(arena,
					  "ptconf does not know the flag --%s; did you mean --%s?",
					  name, nearest));
	}
}

static bool stages_a_config(const struct config *config)
{
	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION && flag_config(change->name))
			return true;
	return false;
}

/*
 * Reports flags that take effect without being asked for: the earlier value of a flag that is
 * unset, or the flags of a newly imported file.
 */
static void remark_on_side_effects(struct arena *arena, const struct config *config,
				   struct strings *remarks)
{
	const struct store *after = config_store(config);
	bool expected = stages_a_config(config);

	FOR_EACH(const struct option, now, after->options) {
		const struct option *was = options_find(&config->store->options, now->name);
		const struct change *staged =
			changes_find(&config->staged, SCOPE_OPTION, now->name);

		if (!is_flag(now->name) || (staged ? staged->value != NULL : expected) ||
		    (was && text_equal(was->value, now->value)) || remarks->count >= MOST_REMARKS ||
		    (flag_is_item(now->name, now->type) &&
		     (!value_is_true(now->value) || text_ends(now->name, COPY_SUFFIX))))
			continue;
		PUSH(arena, remarks,
		     arena_printf(arena, "%s then applies, from %s", mention_word(arena, now),
				  flag_origin(arena, now, after->folder)));
	}
}

struct rendering bazel_render(struct arena *arena, const struct config *config)
{
	const struct store *after = config_store(config);
	struct rendering rendering = { .files = after->files, .shows_lines = true };

	if (!image_equal(&after->files.items[1], &config->store->files.items[1]))
		PUSH(arena, &rendering.remarks,
		     arena_printf(arena,
				  "the project imports no user file, so " WORKSPACE_RC
				  " gets a line that imports one; keep %s out of version control",
				  path_base(after->files.items[0].path)));
	FOR_EACH_STRING(name, ((const struct workspace_rc *)after->native)->copied)
		if (after->edited.count)
			PUSH(arena, &rendering.remarks,
			     arena_printf(arena,
					  "Bazel cannot remove a flag from %s, so ptconf uses a "
					  "copy of that config without the flag; set the config "
					  "again to restore the original",
					  name));
	remark_on_spelling(arena, config, &rendering.remarks);
	remark_on_side_effects(arena, config, &rendering.remarks);
	if (config->staged.count)
		remark_on_plain_builds(arena, config, &rendering.remarks);
	return rendering;
}
