#include "core/change/wrapper.h"

#include <sys/stat.h>

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/base/words.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

#define WRAPPER_FOLDER "bin"

/* The project's own arguments would replace these entries. Later ones win. */
static void add_kept_values(const struct scenario *scenario, struct buffer *script)
{
	struct changes passed = project_passed_options(scenario);

	FOR_EACH(const struct change, option, passed) {
		const char *value = config_chosen(&scenario->config, option->name);
		enum option_type type = config_type(&scenario->config, option->name);

		if (value)
			buffer_printf(
				script, " %s",
				shell_quoted(script->arena,
					     arena_printf(script->arena, "-D%s:%s=%s", option->name,
							  type_name(type), value)));
	}
}

/* Only the call that would create the cache is changed. */
static const char *script_for(const struct scenario *scenario, const struct journal *journal,
			      const char *program, const struct command *inner)
{
	struct arena *arena = scenario->arena;
	const struct store *store = scenario->config.store;
	const char *real = shell_quoted(arena, program),
		   *cache = shell_quoted(arena, text_or(store->place.awaited, store->file));
	struct buffer script = { .arena = arena };

	buffer_printf(&script,
		      "#!/bin/sh\n"
		      "PATH=${PATH#%s:}\n"
		      "case $1 in --version|-version|--help*|--build|--install|-E|-P|'') exec %s "
		      "\"$@\";; esac\n"
		      "[ -e %s ] && exec %s \"$@\"\n"
		      "cp %s %s\n"
		      "exec %s \"$@\"",
		      shell_quoted(arena, path_join(arena, journal->folder, WRAPPER_FOLDER)), real,
		      cache, real, shell_quoted(arena, journal_stand_in(arena, journal, store)),
		      cache, real);

	/* The first word is the program, and the last the build folder. */
	for (size_t i = 1; i + 1 < inner->argv.count; i++)
		buffer_printf(&script, " %s", shell_quoted(arena, inner->argv.items[i]));
	add_kept_values(scenario, &script);
	buffer_putc(&script, '\n');
	return buffer_text(&script);
}

struct images wrappers_make(const struct scenario *scenario, const struct journal *journal,
			    const struct command *inner, struct command *command)
{
	struct arena *arena = scenario->arena;
	const struct system *system = scenario->config.store->system;
	const char *folder = path_join(arena, journal->folder, WRAPPER_FOLDER);
	const char *names[][2] = { { system->name, scenario_builder(scenario) },
				   { system->other_program, system->other_program } };
	struct images wrappers = { 0 };

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const char *program =
			names[i][0] ? config_which(arena, &scenario->config, names[i][1]) : NULL;

		if (program)
			PUSH(arena, &wrappers,
			     image_of_text(path_join(arena, folder, names[i][0]),
					   script_for(scenario, journal, program, inner)));
	}
	command->env =
		env_with(arena, command->env, "PATH",
			 arena_printf(arena, "%s:%s", folder,
				      strings_join(arena, env_path(arena, command->env), ":")));
	return wrappers;
}

void wrappers_install(struct arena *arena, struct images wrappers)
{
	struct error ignored;

	wrappers_remove(arena, wrappers);
	FOR_EACH(const struct image, wrapper, wrappers)
		if (folder_create(path_parent(arena, wrapper->path), &ignored) &&
		    file_write_unsynced(wrapper, &ignored))
			chmod(wrapper->path, S_IRWXU);
}

void wrappers_remove(struct arena *arena, struct images wrappers)
{
	if (wrappers.count)
		folder_remove(path_parent(arena, wrappers.items[0].path));
}
