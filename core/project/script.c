#include "core/project/script.h"

#include <string.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/model/flag.h"

#define LAUNCH_RECORD JOURNAL_NAME "/script.bazelrc"

/* The characters that mean nothing to a shell, and nothing in an rc file. */
#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS "_@%+=:,./-"

const struct script_files *script_files_of(const struct scenario *scenario)
{
	const struct project_script *script = scenario->world->project->script;
	const struct store *store = scenario->config.store;
	struct arena *arena = scenario->arena;
	struct buffer expected = { .arena = arena };

	if (!script || !store->system->record_launch || store->read_only ||
	    !path_exists(path_join(arena, store->source, script->name)))
		return NULL;
	FOR_EACH_STRING(file, scenario->world->project->script_needs)
		if (!path_exists(path_join(arena, store->source, file)))
			return NULL;

	struct script_files *files = ARENA_NEW(arena, struct script_files);

	*files = (struct script_files){ .name = script->name, .decides = script->decides };
	FOR_EACH_STRING(file, script->writes)
		PUSH(arena, &files->paths, path_join(arena, store->source, file));
	if (script->launch)
		files->launch = path_join(arena, store->folder, LAUNCH_RECORD);
	FOR_EACH(const struct script_case, each, script->expected)
		if (conditions_hold(scenario, each->when) == YES)
			FOR_EACH_STRING(line, each->lines)
				buffer_printf(&expected, "%s\n", line);
	files->expected = buffer_text(&expected);
	return files;
}

/* The script's file of flags as it is on disk, or NULL. */
static const char *written_text(const struct store *store)
{
	FOR_EACH(const struct image, file, store->files)
		if (store->place.script &&
		    text_equal(file->path, store->place.script->paths.items[0]))
			return file->bytes;
	return NULL;
}

bool script_has_run(const struct store *store)
{
	return written_text(store) != NULL;
}

static bool is_users(const struct option *flag)
{
	return flag->removability == REMOVABLE;
}

static bool is_scripts(const struct store *store, const struct option *flag)
{
	return store->place.script && text_equal(flag->file, store->place.script->paths.items[0]);
}

/* A name is that of a flag, or of the variable that a flag sets. */
static const char *flag_value(const struct scenario *scenario, const struct script_answer *answer)
{
	const struct store *store = config_store(&scenario->config);
	const char *chosen = NULL, *written = NULL;

	FOR_EACH(const struct option, flag, store->flags) {
		if (!text_equal(text_or(flag_variable(flag->name), flag->name), answer->flag))
			continue;

		const char *value = text_equal(flag->value, INHERITED)
					    ? config_env(&scenario->config, answer->flag)
					    : flag->value;

		if (is_users(flag))
			chosen = value;
		else if (is_scripts(store, flag) && answer->source == SOURCE_GIVEN)
			written = value;
	}
	return text_or(chosen, written);
}

static const char *value_of(const struct scenario *scenario, const struct script_answer *answer)
{
	const char *text = text_or(written_text(scenario->config.store), "");

	if (answer->source == SOURCE_VALUE)
		return term_value(scenario, &answer->value).text;
	if (answer->source == SOURCE_FOUND)
		return strings_join(scenario->arena,
				    regex_capture_all(scenario->arena, answer->pattern, text),
				    answer->separator);
	return flag_value(scenario, answer);
}

/* A backslash protects the next byte both from a shell and in an rc file. */
static const char *escaped(struct arena *arena, const char *word)
{
	struct buffer out = { .arena = arena };

	for (; *word; word++) {
		if (!strchr(PLAIN, *word) && (unsigned char)*word < 0x80)
			buffer_putc(&out, '\\');
		buffer_putc(&out, *word);
	}
	return buffer_text(&out);
}

static void add_choices(const struct scenario *scenario, const struct script_answer *answer,
			struct strings *arguments)
{
	struct arena *arena = scenario->arena;
	struct changes choices = { 0 };

	FOR_EACH(const struct option, flag, config_store(&scenario->config)->flags)
		if (is_users(flag) && !flag->named_by && regex_matches(answer->pattern, flag->name))
			changes_put(arena, &choices,
				    (struct change){ .name = flag->name,
						     .value = mention_word(arena, flag) });
	FOR_EACH(const struct change, choice, choices)
		PUSH(arena, arguments,
		     arena_printf(arena, "%s%s", answer->name, escaped(arena, choice->value)));
}

/*
 * Scripts paste their arguments into an rc file or a shell command, each with its own quoting. So a
 * value that would need quotes is not given, and reading the files back shows whether that matters.
 */
struct strings script_arguments(const struct scenario *scenario)
{
	const struct project_script *script = scenario->world->project->script;
	struct strings arguments = { 0 }, answered = { 0 };

	FOR_EACH(const struct script_answer, answer, script->answers) {
		if (answer->is_variable || strings_has(answered, answer->name) ||
		    conditions_hold(scenario, answer->when) != YES)
			continue;
		if (answer->source == SOURCE_CHOICES) {
			add_choices(scenario, answer, &arguments);
			continue;
		}

		const char *value = answer->source ? value_of(scenario, answer) : "";

		if (answer->source && (is_empty(value) || value[strspn(value, PLAIN)]))
			continue;
		PUSH(scenario->arena, &answered, answer->name);
		PUSH(scenario->arena, &arguments,
		     arena_printf(scenario->arena, "%s%s", answer->name, value));
	}
	return arguments;
}

struct changes script_variables(const struct scenario *scenario)
{
	struct changes variables = { 0 };

	FOR_EACH(const struct script_answer, answer, scenario->world->project->script->answers) {
		if (!answer->is_variable || changes_find(&variables, SCOPE_ENV, answer->name) ||
		    conditions_hold(scenario, answer->when) != YES)
			continue;

		const char *value = value_of(scenario, answer);

		if (!is_empty(value))
			changes_add(scenario->arena, &variables,
				    (struct change){ SCOPE_ENV, answer->name, value });
	}
	return variables;
}

/* The Python is part of the key, because a script takes its defaults from the one that runs it. */
const char *script_key(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const char *python = config_which(arena, &scenario->config, project_python(scenario).text);
	struct image answers = image_of_text(
		NULL, arena_printf(arena, "%s\n%s\n%s\n%s", text_or(python, ""),
				   text_or(scenario->world->project_version, ""),
				   strings_join(arena, script_arguments(scenario), "\n"),
				   changes_text(arena, script_variables(scenario))));

	return image_digest(arena, &answers);
}

bool script_cases_hold(const struct scenario *scenario, struct script_cases cases)
{
	FOR_EACH(const struct script_case, each, cases)
		if (conditions_hold(scenario, each->when) == YES)
			return true;
	return false;
}
