/* Writes a list of choices as the text of a preset. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/change/preset.h"
#include "core/gpu/mappings.h"
#include "core/model/flag.h"

enum section {
	SETTINGS,
	CMAKE,
	CMAKE_IF_PRESENT,
	CMAKE_UNSET,
	BAZEL_CONFIGS,
	BAZEL_ADD,
	BAZEL_REMOVE,
	ENV,
	IGNORE,
	FIX,
	NOWHERE,
};

static enum section section_of(const struct change *choice)
{
	if (choice->scope == SCOPE_ENV || choice->scope == SCOPE_FIX)
		return choice->scope == SCOPE_ENV ? ENV : FIX;
	if (choice->scope != SCOPE_OPTION)
		return !choice->value                   ? NOWHERE
		       : choice->scope == SCOPE_SETTING ? SETTINGS
							: IGNORE;
	if (is_flag(choice->name))
		return !choice->value              ? BAZEL_REMOVE
		       : flag_config(choice->name) ? BAZEL_CONFIGS
						   : BAZEL_ADD;
	return !choice->value ? CMAKE_UNSET : choice->if_present ? CMAKE_IF_PRESENT : CMAKE;
}

static const char *key_of(struct arena *arena, const struct change *choice)
{
	if (choice->type == TYPE_NONE)
		return yaml_scalar(arena, choice->name);
	return yaml_scalar(arena,
			   arena_printf(arena, "%s:%s", choice->name, type_name(choice->type)));
}

static const char *value_of(struct arena *arena, const struct change *choice)
{
	if (!choice->value)
		return "~";
	if (choice->scope != SCOPE_SETTING)
		return yaml_scalar(arena, choice->value);
	if (text_equal(choice->name, cuda_setting.name))
		return value_is_true(choice->value) ? "true" : "false";
	if (strchr(choice->value, ';') || (text_equal(choice->name, cuda_archs_setting.name) &&
					   !text_equal(choice->value, "auto")))
		return yaml_list(arena, text_split(arena, choice->value, ";"));
	return yaml_scalar(arena, choice->value);
}

static void put_map(struct buffer *out, const char *heading, struct changes choices,
		    enum section section)
{
	FOR_EACH(const struct change, choice, choices) {
		if (section_of(choice) != section)
			continue;
		buffer_printf(out, "%s  %s: %s\n", heading, key_of(out->arena, choice),
			      value_of(out->arena, choice));
		heading = "";
	}
}

static void put_names(struct buffer *out, const char *key, struct changes choices,
		      enum section section)
{
	struct strings names = { 0 };

	FOR_EACH(const struct change, choice, choices)
		if (section_of(choice) == section)
			PUSH(out->arena, &names, choice->name);
	if (names.count)
		buffer_printf(out, "%s: %s\n", key, yaml_list(out->arena, names));
}

/* One to a line, so that a diff shows just what changed. */
static void put_flags(struct buffer *out, const char *heading, struct changes flags,
		      enum section section)
{
	FOR_EACH(const struct change, flag, flags) {
		const char *word = section == BAZEL_CONFIGS ? flag_config(flag->name)
							    : flag_word(out->arena, flag->name,
									flag->type, flag->value);

		if (section_of(flag) != section)
			continue;
		buffer_printf(out, "%s    - %s\n", heading, yaml_scalar(out->arena, word));
		heading = "";
	}
}

static void put_bazel(struct buffer *out, struct changes choices)
{
	struct changes flags = flags_sorted(out->arena, choices);
	struct buffer body = { .arena = out->arena };

	put_flags(&body, "  configs:\n", flags, BAZEL_CONFIGS);
	put_flags(&body, "  add:\n", flags, BAZEL_ADD);
	put_flags(&body, "  remove:\n", flags, BAZEL_REMOVE);
	if (body.size)
		buffer_printf(out, "bazel:\n%s", buffer_text(&body));
}

const char *preset_text(struct arena *arena, struct changes choices)
{
	struct changes sorted = changes_sorted(arena, choices);
	struct buffer out = { .arena = arena };

	buffer_printf(&out, "ptconf: %d\n", FORMAT_VERSION);
	put_map(&out, "settings:\n", sorted, SETTINGS);
	put_map(&out, "cmake:\n", sorted, CMAKE);
	put_map(&out, "cmake_if_present:\n", sorted, CMAKE_IF_PRESENT);
	put_names(&out, "cmake_unset", sorted, CMAKE_UNSET);
	put_bazel(&out, choices);
	put_map(&out, "env:\n", sorted, ENV);
	put_names(&out, "ignore", sorted, IGNORE);
	put_names(&out, "fix", sorted, FIX);
	return buffer_text(&out);
}
