#include "core/model/config.h"

#include <string.h>

#include "core/base/path.h"
#include "core/model/flag.h"
#include "core/model/system.h"

static bool has_options(struct changes changes)
{
	FOR_EACH(const struct change, change, changes)
		if (change->scope == SCOPE_OPTION)
			return true;
	return false;
}

struct config config_with(struct arena *arena, const struct config *config, struct changes changes)
{
	const struct system *system = config->store->system;
	struct config changed = *config;

	changed.staged = changes_merge(arena, config->staged, changes);
	if (system->capabilities.files_decide && has_options(changes))
		changed.predicted = system->predict(arena, config->store, changed.staged);
	return changed;
}

struct config config_as_written(const struct config *config)
{
	return (struct config){ .store = config->store, .env = config->env, .kept = config->kept };
}

const struct store *config_listed_store(const struct config *config)
{
	return config->forecast ? &config->forecast->store : config->store;
}

const struct store *config_store(const struct config *config)
{
	return config->predicted ? config->predicted : config_listed_store(config);
}

struct change config_spell(struct arena *arena, const struct config *config, struct change change)
{
	struct change spelt = change;
	struct error ignored;

	return change.scope == SCOPE_OPTION &&
			       config->store->system->normalise(arena, config, &spelt, &ignored)
		       ? spelt
		       : change;
}

const char *config_obstacle(struct arena *arena, const struct config *config,
			    const struct change *change)
{
	if (!config->predicted || change->scope != SCOPE_OPTION)
		return NULL;
	return config->store->system->verify(arena, config, config, change, NULL).why;
}

const char *config_written(const struct config *config, enum scope scope, const char *name)
{
	if (scope == SCOPE_OPTION) {
		const struct option *option = options_find(&config->store->options, name);

		return option ? option->value : NULL;
	}

	const struct change *kept = changes_find(&config->kept, scope, name);

	if (kept)
		return kept->value;
	return scope == SCOPE_ENV ? env_get(config->env, name) : NULL;
}

static const char *staged_or_written(const struct config *config, enum scope scope,
				     const char *name)
{
	const struct change *staged = changes_find(&config->staged, scope, name);

	return staged ? staged->value : config_written(config, scope, name);
}

const char *config_chosen(const struct config *config, const char *name)
{
	if (!config->predicted)
		return staged_or_written(config, SCOPE_OPTION, name);

	const struct option *option = options_find(&config->predicted->options, name);

	return option ? option->value : NULL;
}

const char *config_get(const struct config *config, enum scope scope, const char *name)
{
	if (scope != SCOPE_OPTION)
		return staged_or_written(config, scope, name);

	const char *chosen = config_chosen(config, name);
	const struct option *option = !chosen && config->forecast
					      ? options_find(&config->forecast->store.options, name)
					      : NULL;

	return option && option->is_foreseen ? option->value : chosen;
}

const char *config_option(const struct config *config, const char *name)
{
	return config_get(config, SCOPE_OPTION, name);
}

bool config_has_choice(const struct config *config, const char *name)
{
	return changes_find(&config->kept, SCOPE_OPTION, name) ||
	       changes_find(&config->staged, SCOPE_OPTION, name);
}

bool config_will_have(const struct config *config, const char *name)
{
	return config_option(config, name) ||
	       (config->forecast && options_find(&config->forecast->declared, name));
}

const char *config_env(const struct config *config, const char *name)
{
	return config_get(config, SCOPE_ENV, name);
}

static bool option_differs(const struct option *option, const struct change *change)
{
	if (!option || !change->value)
		return option || change->value;
	if (change->type != TYPE_NONE && change->type != option->type)
		return true;
	if (option->type == TYPE_BOOL && *option->value && *change->value &&
	    value_constant(change->value) != UNKNOWN)
		return value_constant(change->value) != value_constant(option->value);
	return !text_equal(option->value, change->value);
}

/* CMake stores the full path of a program that was given by name, and no final slash. */
static bool names_the_same_path(const struct config *config, const struct option *option,
				const struct change *change)
{
	if (!option || !change->value || *option->value != '/' ||
	    (change->type != TYPE_NONE && change->type != option->type))
		return false;
	if (option->type == TYPE_PATH)
		return text_equal(text_after(change->value, option->value), "/");
	if (text_ends(option->name, "_TOOLCHAIN_FILE") && config->store->source)
		return text_equal(path_within(option->value, config->store->source), change->value);
	if (strchr(change->value, '/') || !text_ends(option->name, "_COMPILER"))
		return false;

	struct arena *scratch = arena_new();
	bool same = text_equal(config_which(scratch, config, change->value), option->value);

	arena_free(scratch);
	return same;
}

/* A change that alters no file still counts if it will not hold, so that it gets reported. */
static bool flag_differs(const struct config *config, const struct change *change)
{
	struct arena *scratch = arena_new();
	bool differs = index_has(&config->predicted->edited, change->name) ||
		       config_obstacle(scratch, config, change);

	arena_free(scratch);
	return differs;
}

bool config_differs(const struct config *config, const struct change *change)
{
	if (change->scope == SCOPE_OPTION && config->predicted)
		return flag_differs(config, change);
	if (change->scope == SCOPE_OPTION) {
		const struct option *option = options_find(&config->store->options, change->name);

		return option_differs(option, change) &&
		       !names_the_same_path(config, option, change);
	}

	/*
	 * A variable that only this shell exports must still be saved in the journal, so that it
	 * applies in other shells too.
	 */
	if (change->scope == SCOPE_ENV && change->value &&
	    !changes_find(&config->kept, SCOPE_ENV, change->name))
		return true;
	return !text_equal(config_written(config, change->scope, change->name), change->value);
}

bool config_is_edited(const struct config *config, const char *name)
{
	const struct change *staged = changes_find(&config->staged, SCOPE_OPTION, name);

	return staged && config_differs(config, staged);
}

bool config_changes_the_build(const struct config *config)
{
	FOR_EACH(const struct change, change, config->staged)
		if ((change->scope == SCOPE_OPTION || change->scope == SCOPE_ENV) &&
		    config_differs(config, change))
			return true;
	return false;
}

enum option_type config_type(const struct config *config, const char *name)
{
	const struct change *staged = changes_find(&config->staged, SCOPE_OPTION, name);
	const struct option *option = options_find(&config_store(config)->options, name);

	if (config->predicted && option)
		return option->type;
	if (staged && (!staged->value || staged->type != TYPE_NONE))
		return staged->value ? staged->type : TYPE_NONE;
	if (option)
		return option->type;
	return staged ? TYPE_UNINITIALIZED : TYPE_NONE;
}

enum scope config_scope_of(const struct config *config, const char *name)
{
	bool is_option = config_option(config, name) || config_written(config, SCOPE_OPTION, name);

	return !is_option && (config_env(config, name) || config_written(config, SCOPE_ENV, name))
		       ? SCOPE_ENV
		       : SCOPE_OPTION;
}

const char *config_origin(struct arena *arena, const struct config *config, enum scope scope,
			  const char *name)
{
	const struct option *option =
		scope == SCOPE_OPTION ? options_find(&config_store(config)->options, name) : NULL;
	const struct change *staged = changes_find(
		&config->staged, scope, text_or(option ? option->stands_for : NULL, name));

	if (staged && config_differs(config, staged) && !config_obstacle(arena, config, staged))
		return "not written yet";
	if (option && option->is_foreseen && !option->file)
		return config_env(config, name) ? "environment" : "default";
	if (option && option->is_foreseen)
		return arena_printf(arena, "default, %s",
				    option_place(arena, option, config->store->source));
	if (option)
		return flag_origin(arena, option, config->store->folder);
	if (!config_written(config, scope, name))
		return "not set";
	return changes_find(&config->kept, scope, name) ? "journal" : "environment";
}

const char *config_word(struct arena *arena, const struct config *config, enum scope scope,
			const char *name)
{
	const char *value = config_get(config, scope, name);

	return value ? option_word(arena, name, config_type(config, name), value) : NULL;
}

struct changes config_chosen_env(struct arena *arena, const struct config *config)
{
	struct changes all = changes_merge(arena, config->kept, config->staged), env = { 0 };

	FOR_EACH(const struct change, change, all)
		if (change->scope == SCOPE_ENV)
			PUSH(arena, &env, *change);
	return env;
}

const char *config_which(struct arena *arena, const struct config *config, const char *name)
{
	return env_which(arena,
			 env_with(arena, (struct strings){ 0 }, "PATH", config_env(config, "PATH")),
			 name);
}
