#include "core/project/extra_sources.h"

#include "core/base/path.h"
#include "core/project/project.h"

struct extra_sources extra_sources_read(struct schema *schema, const struct node *node)
{
	struct nodes items = schema_items(schema, node);
	struct extra_sources sources = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map =
			schema_map(schema, item, "when title option needs inside usual");
		struct extra_source source = {
			.when = conditions_read(schema, node_get(map, "when")),
			.title = schema_required_text(schema, map, "title"),
			.option = schema_required_text(schema, map, "option"),
			.needs = schema_required_text(schema, map, "needs"),
			.inside = schema_text(schema, node_get(map, "inside")),
			.usual = schema_strings(schema, node_get(map, "usual")),
		};

		PUSH(schema->arena, &sources, source);
	}
	return sources;
}

static bool provides(struct arena *arena, const struct extra_source *source, const char *folder)
{
	const char *real = path_resolve(arena, folder);

	return real && (text_equal(path_base(real), source->needs) ||
			path_is_folder(path_join(arena, real, source->needs)));
}

/* What a relative path means depends on where CMake was run, so it cannot prove a lack. */
static enum truth is_provided(const struct scenario *scenario, const struct extra_source *source)
{
	struct arena *arena = scenario->arena;
	const char *tree = scenario->config.store->source;
	struct strings folders =
		text_split(arena, config_option(&scenario->config, source->option), ";");
	const char *own = tree ? path_join(arena, tree, text_or(source->inside, ".")) : NULL;
	enum truth answer = own && path_is_folder(own) ? NO : UNKNOWN;

	if (own && provides(arena, source, own))
		return YES;
	FOR_EACH_STRING(folder, folders) {
		if (*folder != '/')
			answer = UNKNOWN;
		else if (provides(arena, source, folder))
			return YES;
	}
	return answer;
}

static struct value missing(const struct scenario *scenario)
{
	struct strings options = { 0 };
	bool is_unsure = false;

	FOR_EACH(const struct extra_source, source, scenario->world->project->extra_sources) {
		enum truth applies = conditions_hold(scenario, source->when);
		enum truth provided = applies == NO ? YES : is_provided(scenario, source);

		if (applies == YES && provided == NO)
			strings_add_once(scenario->arena, &options, source->option);
		else
			is_unsure |= provided != YES;
	}
	return is_unsure && !options.count ? (struct value){ 0 }
					   : value_list(scenario->arena, options, NULL);
}

static const struct extra_source *source_of_subject(const struct scenario *scenario)
{
	FOR_EACH(const struct extra_source, source, scenario->world->project->extra_sources)
		if (text_equal(source->option, scenario->subject) &&
		    conditions_hold(scenario, source->when) == YES &&
		    is_provided(scenario, source) == NO)
			return source;
	return NULL;
}

static struct value title(const struct scenario *scenario)
{
	const struct extra_source *source = source_of_subject(scenario);

	return value_text(source ? source->title : NULL, "project file");
}

/* The folders that the option already lists stay, if they exist. */
static struct value completed_list(const struct scenario *scenario)
{
	struct arena *arena = scenario->arena;
	const struct extra_source *source = source_of_subject(scenario);
	struct strings kept = { 0 };

	if (!source)
		return (struct value){ 0 };

	struct strings listed =
		text_split(arena, config_option(&scenario->config, source->option), ";");

	FOR_EACH_STRING(folder, listed)
		if (path_is_folder(folder))
			PUSH(arena, &kept, folder);
	FOR_EACH_STRING(pattern, source->usual) {
		struct strings folders =
			path_glob(arena, path_join(arena, scenario->config.store->source, pattern));

		/* Of several checkouts, only the user knows which one has the project's version. */
		if (folders.count == 1 && provides(arena, source, folders.items[0])) {
			PUSH(arena, &kept, path_resolve(arena, folders.items[0]));
			return value_list(arena, kept, NULL);
		}
	}
	return (struct value){ 0 };
}

const struct fact extra_source_facts[] = {
	{ "project.missing_sources", FACT_LIST, missing,
	  "The options that should lead to source from another repository, and do not",
	  .is_internal = true },
	{ "subject.source.title", FACT_TEXT, title,
	  "What the subject, such an option, must lead to", .is_internal = true },
	{ "subject.source.completed", FACT_LIST, completed_list,
	  "The subject's folders, and the checkout of that source beside the project",
	  .is_internal = true },
	{ 0 },
};
