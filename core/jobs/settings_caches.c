/* The settings for launchers, distcc's hosts, and disk and remote caches. */
#include <string.h>

#include "core/jobs/launcher.h"
#include "core/jobs/settings.h"
#include "core/project/project.h"

struct cache_mapping {
	struct mapping common;
	const char *automatic; /* what `auto` stands for */
};

const struct launcher_mapping *launcher_mapping(const struct scenario *scenario)
{
	return (const struct launcher_mapping *)project_mapping(scenario->world->project,
								&launcher_setting);
}

static void read_launcher_mapping(struct schema *schema, const struct node *map,
				  struct mapping *common)
{
	struct launcher_mapping *mapping = (struct launcher_mapping *)common;

	mapping->c_options = mapping_read_names(schema, node_get(map, "c_options"), common);
	mapping->cuda_options = mapping_read_names(schema, node_get(map, "cuda_options"), common);
}

static void read_cache_mapping(struct schema *schema, const struct node *map,
			       struct mapping *common)
{
	struct cache_mapping *mapping = (struct cache_mapping *)common;

	mapping->automatic = schema_text(schema, node_get(map, "auto"));
}

static bool is_mapped(const struct mapping *mapping)
{
	return mapping->options.count || mapping->env.count;
}

static bool skip_launcher(const struct request *request)
{
	return request_skip(request, "launcher and distcc_hosts do not apply to this build; use "
				     "disk_cache or remote_cache");
}

/* "ccache" or "sccache". NULL if neither is installed, or if the host comes from a profile. */
static const char *installed_cache(const struct scenario *scenario)
{
	if (!scenario->world->detection)
		return NULL;
	return launcher_exists(scenario, "ccache")    ? "ccache"
	       : launcher_exists(scenario, "sccache") ? "sccache"
						      : NULL;
}

static void set_prefix(const struct request *request, const char *prefix)
{
	if (prefix || text_equal(config_env(&request->scenario->config, CCACHE_PREFIX), "distcc"))
		changes_put(request->scenario->arena, &request->out->changes,
			    (struct change){ SCOPE_ENV, CCACHE_PREFIX, prefix });
}

/*
 * distcc cannot distribute CUDA files, so it is not set for CUDA. In [ccache, distcc], distcc gets
 * only ccache's misses.
 */
static bool resolve_launcher(const struct request *request)
{
	const struct scenario *scenario = request->scenario;
	const char *wanted = request->value, *second = strchr(wanted, ';');

	if (!is_mapped(&launcher_mapping(scenario)->common))
		return skip_launcher(request);
	if (text_equal(wanted, "auto") && launchers_in_use(scenario).count)
		return true;
	if (text_equal(wanted, "auto") && !(wanted = installed_cache(scenario)))
		return request_skip(
			request, "launcher: neither ccache nor sccache is found, so none is used");
	set_options(request, launcher_options(scenario, true), "", false);
	if (!text_equal(wanted, "none"))
		set_options(request, launcher_options(scenario, !text_equal(wanted, "distcc")),
			    second ? "ccache" : wanted, true);
	set_prefix(request, second ? second + 1 : NULL);
	return true;
}

static bool resolve_distcc_hosts(const struct request *request)
{
	const struct mapping *mapping =
		project_mapping(request->scenario->world->project, &distcc_hosts_setting);

	if (!is_mapped(mapping))
		return skip_launcher(request);
	return set_mapped(request, mapping,
			  text_replace(request->scenario->arena, request->value, ";", " "));
}

/* "none" sets an empty value, which also switches off a cache that the project's own files name. */
static bool resolve_cache(const struct request *request, const struct setting *setting)
{
	const struct mapping *mapping = project_mapping(request->scenario->world->project, setting);

	if (!mapping->options.count)
		return request_skip(
			request,
			"disk_cache and remote_cache do not apply to this build; use launcher");

	bool is_set =
		!is_empty(config_option(&request->scenario->config, mapping->options.items[0]));

	if (text_equal(request->value, "none"))
		return !is_set || set_mapped(request, mapping, "");
	if (request_is_auto(request))
		return is_set || set_mapped(request, mapping,
					    ((const struct cache_mapping *)mapping)->automatic);
	return set_mapped(request, mapping, request->value);
}

static bool resolve_disk_cache(const struct request *request)
{
	return resolve_cache(request, &disk_cache_setting);
}

static bool resolve_remote_cache(const struct request *request)
{
	return resolve_cache(request, &remote_cache_setting);
}

static const char *describe_launcher(const struct scenario *scenario)
{
	struct strings names = launchers_in_use(scenario);

	return names.count ? strings_join(scenario->arena, names, ", then ") : "none";
}

static const char *describe_as_mapped(const struct scenario *scenario,
				      const struct setting *setting)
{
	const struct mapping *mapping = project_mapping(scenario->world->project, setting);
	enum scope scope = mapping->options.count ? SCOPE_OPTION : SCOPE_ENV;
	struct strings names = mapping->options.count ? mapping->options : mapping->env;

	if (!names.count || is_empty(config_get(&scenario->config, scope, names.items[0])))
		return "none";
	return config_word(scenario->arena, &scenario->config, scope, names.items[0]);
}

static const char *describe_distcc_hosts(const struct scenario *scenario)
{
	return describe_as_mapped(scenario, &distcc_hosts_setting);
}

static const char *describe_disk_cache(const struct scenario *scenario)
{
	return describe_as_mapped(scenario, &disk_cache_setting);
}

static const char *describe_remote_cache(const struct scenario *scenario)
{
	return describe_as_mapped(scenario, &remote_cache_setting);
}

static const char *normalise_hosts(struct arena *arena, const char *given)
{
	return strings_join(arena, text_split(arena, given, "; "), ";");
}

const struct setting launcher_setting = {
	.name = "launcher",
	.form = "^(auto|none|s?ccache|(ccache;)?distcc)$",
	.form_in_words = "auto, none, ccache, sccache, distcc or [ccache, distcc]",
	.resolve = resolve_launcher,
	.describe = describe_launcher,
	.mapping_keys = "c_options cuda_options",
	.mapping_size = sizeof(struct launcher_mapping),
	.read_mapping = read_launcher_mapping,
};

const struct setting distcc_hosts_setting = {
	.name = "distcc_hosts",
	.form = "^[^\\s;]+(;[^\\s;]+)*$",
	.form_in_words = "a list such as [node1/8, node2/8]",
	.resolve = resolve_distcc_hosts,
	.describe = describe_distcc_hosts,
	.normalise = normalise_hosts,
};

const struct setting disk_cache_setting = {
	.name = "disk_cache",
	.form = "^(auto|none|~?/.*)$",
	.form_in_words = "auto, none or the path of a folder",
	.resolve = resolve_disk_cache,
	.describe = describe_disk_cache,
	.mapping_keys = "auto",
	.mapping_size = sizeof(struct cache_mapping),
	.read_mapping = read_cache_mapping,
};

const struct setting remote_cache_setting = {
	.name = "remote_cache",
	.form = "^(none|(https?|grpcs?|unix):\\S+)$",
	.form_in_words = "none or a URL such as grpcs://cache.example.org",
	.resolve = resolve_remote_cache,
	.describe = describe_remote_cache,
	.mapping_keys = "auto",
	.mapping_size = sizeof(struct cache_mapping),
	.read_mapping = read_cache_mapping,
};
