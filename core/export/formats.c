/* The text of an export. Each format is quoted for its reader, so that a value stays text. */
#include <string.h>

#include "core/base/buffer.h"
#include "core/base/utf8.h"
#include "core/bazel/rc.h"
#include "core/change/preset.h"
#include "core/data/json.h"
#include "core/export/internal.h"
#include "core/jobs/settings.h"
#include "core/model/flag.h"

struct writer {
	const struct inquiry *inquiry;
	struct arena *arena;
	struct export *export;
	struct strings lines;
	json_t *entries, *variables; /* of a CMake preset, which has no lines */
};

static const char *type_of(const struct writer *writer, const struct change *option)
{
	enum option_type type = config_type(&writer->inquiry->config, option->name);

	return type_name(type == TYPE_UNINITIALIZED || type == TYPE_NONE ? TYPE_STRING : type);
}

static bool is_shell_name(struct arena *arena, const char *name)
{
	return regex_find(arena, "^[A-Za-z_]\\w*\\z", name) != NULL;
}

/* In brackets nothing is special, not even the @NAME@ that old policies expand between quotes. */
static const char *cmake_quoted(struct arena *arena, const char *text)
{
	const char *fence = "";

	if (!strpbrk(text, "\\\"$@"))
		return arena_printf(arena, "\"%s\"", text);
	while (strstr(arena_printf(arena, "%s]", text), arena_printf(arena, "]%s]", fence)))
		fence = arena_printf(arena, "%s=", fence);
	return arena_printf(arena, "[%s[%s%s]%s]", fence, *text == '\n' ? "\n" : "", text, fence);
}

/* Each of these adds a choice to the writer, or returns false if its format cannot hold it. */

static bool add_line(struct writer *writer, const char *line)
{
	PUSH(writer->arena, &writer->lines, line);
	return true;
}

static bool put_cmake(struct writer *writer, const struct change *choice)
{
	struct arena *arena = writer->arena;
	bool is_plain = is_shell_name(arena, choice->name);
	const char *name = is_plain ? choice->name : cmake_quoted(arena, choice->name),
		   *value = cmake_quoted(arena, text_or(choice->value, ""));

	if (choice->scope == SCOPE_ENV && is_plain)
		return add_line(writer,
				choice->value ? arena_printf(arena, "set(ENV{%s} %s)", name, value)
					      : arena_printf(arena, "unset(ENV{%s})", name));
	if (choice->scope != SCOPE_OPTION)
		return false;
	return add_line(writer, choice->value
					? arena_printf(arena, "set(%s %s CACHE %s \"\" FORCE)",
						       name, value, type_of(writer, choice))
					: arena_printf(arena, "unset(%s CACHE)", name));
}

static bool put_cmake_presets(struct writer *writer, const struct change *choice)
{
	const char *value =
		choice->value ? text_replace(writer->arena, choice->value, "$", "${dollar}") : NULL;

	if (!utf8_is_valid(choice->name) || !utf8_is_valid(text_or(value, "")))
		return false;
	if (choice->scope == SCOPE_ENV)
		json_put(writer->variables, choice->name, json_text(value));
	else if (choice->scope == SCOPE_OPTION && value)
		json_put(writer->entries, choice->name,
			 json_pack("{ss ss}", "type", type_of(writer, choice), "value", value));
	else
		return false;
	return true;
}

/* The variable through which a first configure takes an option, or NULL. */
static const char *variable_for(const struct project *project, const char *option)
{
	if (regex_matches(project->forwards, option))
		return option;
	FOR_EACH(const struct change, seed, project->seeds)
		if (text_equal(seed->value, option))
			return seed->name;
	return NULL;
}

static bool put_env(struct writer *writer, const struct change *choice)
{
	struct arena *arena = writer->arena;
	const char *name = choice->scope == SCOPE_ENV ? choice->name : NULL;

	if (choice->scope == SCOPE_OPTION)
		name = variable_for(writer->inquiry->world->project, choice->name);
	if (!name || !is_shell_name(arena, name))
		return false;
	if (choice->scope == SCOPE_OPTION &&
	    changes_find(&writer->export->choices, SCOPE_ENV, name))
		return true;
	return add_line(writer, choice->value ? arena_printf(arena, "export %s=%s", name,
							     shell_quoted(arena, choice->value))
					      : arena_printf(arena, "unset %s", name));
}

static bool put_bazelrc(struct writer *writer, const struct change *choice)
{
	return choice->scope == SCOPE_OPTION && choice->value &&
	       add_line(writer,
			arena_printf(writer->arena, "build %s", rc_flag(writer->arena, choice)));
}

/* Only ptconf can work a setting out, but a number of jobs is one variable to any tool. */
static struct changes in_order(const struct writer *writer, enum format format)
{
	struct arena *arena = writer->arena;
	struct strings variables = jobs_mapping(writer->inquiry)->common.env;
	struct changes *choices = &writer->export->choices;
	const struct change *setting = changes_find(choices, SCOPE_SETTING, jobs_setting.name);
	const char *jobs = setting ? setting->value : NULL;

	if (jobs && variables.count && format != FORMAT_CMAKE && !text_equal(jobs, "auto")) {
		struct change replaced = *setting;

		*choices = changes_without(arena, *choices, (struct changes){ &replaced, 1, 1 });
		FOR_EACH_STRING(name, variables)
			changes_put(arena, choices, (struct change){ SCOPE_ENV, name, jobs });
	}

	struct changes ordered = flags_sorted(arena, *choices),
		       sorted = changes_sorted(arena, *choices);

	FOR_EACH(const struct change, choice, sorted)
		if (choice->scope != SCOPE_OPTION || !is_flag(choice->name))
			PUSH(arena, &ordered, *choice);
	return ordered;
}

static void put_choices(struct writer *writer, enum format format)
{
	static bool (*const putters[])(struct writer *, const struct change *) = {
		[FORMAT_CMAKE] = put_cmake,
		[FORMAT_CMAKE_PRESETS] = put_cmake_presets,
		[FORMAT_ENV] = put_env,
		[FORMAT_BAZELRC] = put_bazelrc,
	};
	struct changes choices = in_order(writer, format), held = { 0 };

	FOR_EACH(const struct change, choice, choices) {
		if (!choice->if_present && putters[format](writer, choice))
			PUSH(writer->arena, &held, *choice);
		else
			export_leave_out(writer->arena, writer->export, LEFT_BY_FORMAT, choice);
	}
	writer->export->choices = held;
}

/* A preset has each flag once, and half of a linker's line would be worse than none. */
static void drop_repeated_flags(struct arena *arena, struct export *export)
{
	struct index bases = { 0 };
	struct changes seen = { 0 }, held = { 0 };

	FOR_EACH(const struct change, choice, export->choices) {
		if (changes_find(&seen, choice->scope, choice->name))
			index_add_once(arena, &bases, flag_base(arena, choice->name));
		changes_add(arena, &seen, *choice);
	}
	FOR_EACH(const struct change, choice, export->choices) {
		if (index_has(&bases, flag_base(arena, choice->name)))
			export_leave_out(arena, export, LEFT_BY_FORMAT, choice);
		else
			PUSH(arena, &held, *choice);
	}
	export->choices = held;
}

/* No version, date or host, so that a diff shows only choices. Secrets are only counted. */
static struct strings heading(const struct writer *writer, const char *usage)
{
	struct arena *arena = writer->arena;
	const struct inquiry *inquiry = writer->inquiry;
	const char *project =
		regex_find(arena, "^[\\w .+-]+\\z",
			   project_title(inquiry->world->project, inquiry->config.store));
	struct strings lines = { 0 };

	PUSH(arena, &lines,
	     arena_printf(arena, EXPORT_MARK "%s%s. Use: %s", project ? " from " : "",
			  text_or(project, ""), usage));
	for (enum reason reason = LEFT_LOCAL; reason <= LEFT_BY_FORMAT; reason++)
		if (writer->export->left_out[reason].count)
			PUSH(arena, &lines,
			     arena_printf(
				     arena, "%s: %s", reason_text(reason),
				     strings_join(arena, writer->export->left_out[reason], " ")));
	if (writer->export->left_out[LEFT_SECRET].count)
		PUSH(arena, &lines,
		     arena_printf(arena, "%s: %zu", reason_text(LEFT_SECRET),
				  writer->export->left_out[LEFT_SECRET].count));
	return lines;
}

/* Version 3, of CMake 3.21, is the first that needs no generator. Frees the writer's objects. */
static const char *cmake_presets_text(const struct writer *writer, struct strings heading_lines)
{
	json_t *configure = json_object(),
	       *build = json_pack("{ss ss}", "name", "ptconf", "configurePreset", "ptconf");

	json_put(configure, "name", json_text("ptconf"));
	json_put(configure, "description",
		 json_text(strings_join(writer->arena, heading_lines, ". ")));
	json_put(configure, "binaryDir", json_text("${sourceDir}/build"));
	json_put(configure, "cacheVariables", writer->entries);
	json_put(configure, "environment", writer->variables);
	return json_finish(writer->arena,
			   json_pack("{si s[o] s[o]}", "version", 3, "configurePresets", configure,
				     "buildPresets", build));
}

void export_render(const struct inquiry *inquiry, const struct export_request *request,
		   struct export *export)
{
	static const char *const usages[] = {
		[FORMAT_PRESET] = "ptconf --apply FILE",
		[FORMAT_CMAKE] = "cmake -C FILE",
		[FORMAT_CMAKE_PRESETS] = "cmake --preset ptconf",
		[FORMAT_ENV] = ". FILE, before the first configure",
		[FORMAT_BAZELRC] = "bazel --bazelrc=FILE build",
	};
	struct writer writer = { inquiry, inquiry->arena, export };
	struct buffer out = { .arena = inquiry->arena };

	if (request->format == FORMAT_CMAKE_PRESETS) {
		writer.entries = json_object();
		writer.variables = json_object();
	}
	if (request->format == FORMAT_PRESET)
		drop_repeated_flags(writer.arena, export);
	else
		put_choices(&writer, request->format);
	FOR_EACH_ROW(struct strings, names, export->left_out) {
		*names = strings_unique(writer.arena, *names);
		strings_sort(names);
	}

	struct strings comments = heading(&writer, usages[request->format]);

	FOR_EACH_STRING(comment, comments)
		buffer_printf(&out, "# %s\n", comment);
	FOR_EACH_STRING(line, writer.lines)
		buffer_printf(&out, "%s\n", line);
	if (request->format == FORMAT_PRESET)
		buffer_puts(&out, preset_text(writer.arena, export->choices));
	export->text = request->format == FORMAT_CMAKE_PRESETS
			       ? cmake_presets_text(&writer, comments)
			       : buffer_text(&out);
}
