/* Facts about what has changed around a configured folder: files that vanished, variables that
 * differ. */
#include <string.h>

#include "core/base/path.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

/* An option names its program, with arguments perhaps. A variable of Bazel's may name its root. */
static const char *program_of(const struct inquiry *inquiry, struct selection selection)
{
	const char *value =
		selection.option ? config_option(&inquiry->config, selection.option) : NULL;

	if (!value || !value_is_found(value) || selection.downloaded)
		return NULL;
	return inquiry->config.store->system->capabilities.has_flags
		       ? selection.path
		       : arena_copy(inquiry->arena, value, strcspn(value, ";"));
}

static struct value missing_programs(const struct inquiry *inquiry, bool edited)
{
	const struct toolchain *toolchain = &inquiry->toolchain;
	const struct selection selections[] = { toolchain->c,
						toolchain->cxx,
						toolchain->nvcc,
						toolchain->cuda_host,
						{ .option = toolchain->runner_option } };
	struct strings missing = { 0 };

	if (!inquiry->world->survey)
		return (struct value){ 0 };
	FOR_EACH_ROW(const struct selection, selection, selections) {
		const char *program = program_of(inquiry, *selection);

		/* nvcc takes the folder of its host compiler as well. */
		if (!program || config_is_edited(&inquiry->config, selection->option) != edited ||
		    (text_equal(selection->option, toolchain->cuda_host.option) &&
		     path_is_folder(program)))
			continue;
		if (!config_which(inquiry->arena, &inquiry->config, program))
			strings_add_once(inquiry->arena, &missing, selection->option);
	}
	return value_list(inquiry->arena, missing, NULL);
}

static struct value vanished_programs(const struct inquiry *inquiry)
{
	return missing_programs(inquiry, false);
}

static struct value mistyped_programs(const struct inquiry *inquiry)
{
	return missing_programs(inquiry, true);
}

static bool is_library(const char *path)
{
	return *path == '/' && !strchr(path, ';') &&
	       (text_ends(path, ".a") || text_ends(path, ".so") || strstr(path_base(path), ".so."));
}

/* One below the source or the build folder may simply not be built yet. */
static struct value vanished_libraries(const struct inquiry *inquiry)
{
	const struct store *store = inquiry->config.store;
	struct strings missing = { 0 };

	if (!inquiry->world->survey)
		return (struct value){ 0 };
	FOR_EACH(const struct option, option, store->options) {
		if (option->type != TYPE_FILEPATH || !is_library(option->value) ||
		    config_is_edited(&inquiry->config, option->name))
			continue;
		if (!text_starts(option->value, store->folder) &&
		    !text_starts(option->value, text_or(store->source, store->folder)) &&
		    !path_exists(option->value))
			PUSH(inquiry->arena, &missing, option->name);
	}
	return value_list(inquiry->arena, missing, NULL);
}

/* The option that a variable seeds at the first configure, or NULL. */
static const char *seeded_option(const struct inquiry *inquiry, const char *variable)
{
	const struct project *project = inquiry->world->project;
	const struct change *seed = changes_find(&project->seeds, SCOPE_ENV, variable);

	if (seed)
		return seed->value;
	return regex_matches(project->namesakes, variable) ? variable : NULL;
}

static bool has_every_word(struct arena *arena, const char *line, const char *part)
{
	struct strings all = text_split(arena, line, BLANKS ";"),
		       wanted = text_split(arena, part, BLANKS ";");

	FOR_EACH_STRING(word, wanted)
		if (!strings_has(all, word))
			return false;
	return true;
}

/* Of CC="ccache gcc" the cache has only one word. */
static bool says_the_same(const struct inquiry *inquiry, const char *exported, const char *value)
{
	struct strings words = text_split(inquiry->arena, exported, BLANKS);

	if (value_constant(exported) != UNKNOWN)
		return value_is_true(exported) == value_is_true(value);
	if (has_every_word(inquiry->arena, value, exported))
		return true;
	FOR_EACH_STRING(word, words) {
		const char *program = inquiry->world->survey
					      ? config_which(inquiry->arena, &inquiry->config, word)
					      : NULL;
		const struct tool *tool = *value == '/' && !inquiry->world->survey
						  ? inquiry_tool(inquiry, word)
						  : NULL;

		if (text_equal(word, value) || (program && path_same(program, value)) ||
		    (tool && tool == inquiry_tool(inquiry, value)))
			return true;
	}
	return false;
}

/* What was chosen in ptconf is meant to differ from the shell. */
static bool is_ignored(const struct inquiry *inquiry, const char *variable)
{
	const struct config *config = &inquiry->config;
	const char *option = seeded_option(inquiry, variable),
		   *exported = config_env(config, variable);
	const char *value = option ? config_option(config, option) : NULL;

	if (!value || is_empty(exported) || changes_find(&config->kept, SCOPE_OPTION, option) ||
	    changes_find(&config->staged, SCOPE_OPTION, option))
		return false;
	return !says_the_same(inquiry, exported, value);
}

static struct value ignored_variables(const struct inquiry *inquiry)
{
	struct strings ignored = { 0 };

	FOR_EACH_STRING(assignment, inquiry->config.env) {
		const char *variable =
			arena_copy(inquiry->arena, assignment, strcspn(assignment, "="));

		if (is_ignored(inquiry, variable))
			PUSH(inquiry->arena, &ignored, variable);
	}
	return value_list(inquiry->arena, ignored, "environment");
}

static struct value subject_seeds(const struct inquiry *inquiry)
{
	return value_text(inquiry->subject ? seeded_option(inquiry, inquiry->subject) : NULL, NULL);
}

static struct value subject_value(const struct inquiry *inquiry)
{
	const struct config *config = &inquiry->config;

	return value_text(inquiry->subject
				  ? config_get(config, config_scope_of(config, inquiry->subject),
					       inquiry->subject)
				  : NULL,
			  NULL);
}

static struct value subject_exported(const struct inquiry *inquiry)
{
	return value_text(inquiry->subject ? config_env(&inquiry->config, inquiry->subject) : NULL,
			  "environment");
}

static struct value encoding_fault(const struct inquiry *inquiry)
{
	FOR_EACH(const struct flaw, flaw, inquiry->config.store->flaws)
		if (flaw->kind == FLAW_ENCODING)
			return value_text(flaw->text, path_base(flaw->file));
	return value_text("", NULL);
}

const struct fact stale_facts[] = {
	{ "build.encoding_fault", FACT_TEXT, encoding_fault,
	  "What in the cache's encoding CMake cannot read" },
	{ "build.vanished_programs", FACT_LIST, vanished_programs,
	  "Options whose compiler or make program is gone" },
	{ "build.mistyped_programs", FACT_LIST, mistyped_programs,
	  "The same among the edits not written yet" },
	{ "build.vanished_libraries", FACT_LIST, vanished_libraries,
	  "Options whose library file is gone" },
	{ "build.ignored_variables", FACT_LIST, ignored_variables,
	  "Variables that count only at a first configure and differ from the cache" },
	{ "subject.seeds", FACT_TEXT, subject_seeds,
	  "The option that the subject, a variable, would have seeded" },
	{ "subject.value", FACT_TEXT, subject_value, "The value of the subject as an option" },
	{ "subject.exported", FACT_TEXT, subject_exported, "Its value as a variable" },
	{ 0 },
};
