#include "core/rules/setting.h"

#include <string.h>

#include "core/gpu/cuda.h"
#include "core/gpu/settings.h"
#include "core/jobs/jobs.h"
#include "core/model/flag.h"

#define COMPILER_FORM "(gcc|clang)(-\\d{1,3})?"

static struct value read_cuda(const struct inquiry *inquiry)
{
	return value_truth(truth_of(cuda_is_used(inquiry)), NULL);
}

static const struct setting {
	const char *name;
	const char *form, *form_in_words;
	bool needs_cuda;
	bool (*resolve)(const struct request *request);
	const char *(*state)(const struct inquiry *inquiry);
	struct value (*read)(const struct inquiry *inquiry); /* NULL if facts serve instead */
} settings[SETTING_COUNT] = {
	[SETTING_COMPILER] = { "compiler", "^" COMPILER_FORM "$",
			       "gcc or clang, or one with a release such as gcc-11", false,
			       resolve_compiler, state_of_compiler },
	[SETTING_CPU] = { "cpu", "^[a-z0-9._-]+$", "native or a name such as sandybridge", false,
			  resolve_cpu, state_of_cpu },
	[SETTING_CUDA] = { "cuda", "^(true|false|yes|no|on|off|y|n|1|0)$", "true or false", false,
			   resolve_cuda, state_of_cuda, read_cuda },
	[SETTING_CUDA_ARCHS] = { "cuda_archs", "^(auto|(\\d{1,2}\\.\\d[af]?(\\+PTX)?(;|$))+)$",
				 "auto or a list such as [7.0, 8.6+PTX]", true, resolve_cuda_archs,
				 state_of_cuda_archs },
	[SETTING_CUDA_TOOLKIT] = { "cuda_toolkit", "^(auto|\\d+(\\.\\d+)?|/.*)$",
				   "auto, a release such as 11.8, or the path of an nvcc", true,
				   resolve_cuda_toolkit, state_of_cuda_toolkit },
	[SETTING_CUDA_HOST_COMPILER] = { "cuda_host_compiler", "^(auto|" COMPILER_FORM "|/.*)$",
					 "auto, a name such as gcc-11, or the path of a compiler",
					 true, resolve_cuda_host_compiler,
					 state_of_cuda_host_compiler },
	[SETTING_LAUNCHER] = { "launcher", "^(auto|none|s?ccache|(ccache;)?distcc)$",
			       "auto, none, ccache, sccache, distcc or [ccache, distcc]", false,
			       resolve_launcher, state_of_launcher },
	[SETTING_DISTCC_HOSTS] = { "distcc_hosts", "^[^\\s;]+(;[^\\s;]+)*$",
				   "a list such as [node1/8, node2/8]", false, resolve_distcc_hosts,
				   state_of_distcc_hosts },
	[SETTING_DISK_CACHE] = { "disk_cache", "^(auto|none|~?/.*)$",
				 "auto, none or the path of a folder", false, resolve_passed_on,
				 state_of_disk_cache },
	[SETTING_REMOTE_CACHE] = { "remote_cache", "^(none|(https?|grpcs?|unix):\\S+)$",
				   "none or a URL such as grpcs://cache.example.org", false,
				   resolve_passed_on, state_of_remote_cache },
	[SETTING_JOBS] = { "jobs", "^(auto|[1-9]\\d{0,4})$", "auto or a number above zero", false,
			   resolve_jobs, state_of_jobs, jobs_wanted },
};

static const struct setting *find(const char *name)
{
	FOR_EACH_ROW(const struct setting, setting, settings)
		if (text_equal_nocase(setting->name, name))
			return setting;
	return NULL;
}

const char *setting_name(enum setting_id id)
{
	return settings[id].name;
}

bool setting_exists(const char *name)
{
	return find(name) != NULL;
}

enum setting_id setting_require(struct schema *schema, const struct node *node, const char *name)
{
	const struct setting *found = find(name);
	struct strings known = { 0 };

	if (found)
		return (enum setting_id)(found - settings);
	FOR_EACH_ROW(const struct setting, setting, settings)
		PUSH(schema->arena, &known, setting->name);
	schema_fail_unknown(schema, node, "setting", name, known);
	return SETTING_CPU;
}

/* Any case; a list with commas or blanks; "GCC 11" and "g++-11" for gcc-11. */
static const char *respell(struct arena *arena, const struct setting *setting, const char *given)
{
	const char *value = text_lower(arena, given);

	if (setting == &settings[SETTING_DISTCC_HOSTS])
		return strings_join(arena, text_split(arena, given, "; "), ";");
	if (strchr(given, '/'))
		return given;
	if (setting == &settings[SETTING_CUDA_ARCHS])
		return text_replace(arena,
				    strings_join(arena, text_split(arena, value, ";, "), ";"),
				    "+ptx", "+PTX");
	value = text_replace(arena, text_replace(arena, value, "clang++", "clang"), "g++", "gcc");
	return strings_join(arena, text_split(arena, value, " "), "-");
}

void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes)
{
	struct arena *arena = schema->arena;
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries)
		setting_require(schema, entry, entry->key);
	FOR_EACH_ROW(const struct setting, setting, settings) {
		const struct node *given = node_get(node, setting->name);
		const char *written = strings_join(arena, schema_strings(schema, given), ";"),
			   *value = respell(arena, setting, written);

		if (!given)
			continue;
		if (!regex_find(arena, setting->form, value))
			schema_fail(schema, given, "%s must be %s, not '%s'", setting->name,
				    setting->form_in_words, written);
		if (setting == &settings[SETTING_CPU] && !text_equal(value, "native") &&
		    !isas_with_microarch(isas, value))
			schema_fail_unknown(schema, given, "cpu", value,
					    isas_microarch_names(arena, isas));
		PUSH(arena, changes,
		     (struct change){
			     .scope = SCOPE_SETTING, .name = setting->name, .value = value });
	}
}

struct value setting_value(const struct inquiry *inquiry, const char *name)
{
	const struct setting *setting = find(name);

	return setting->read ? setting->read(inquiry) : (struct value){ 0 };
}

/* Before the first configure nothing shows whether it will be. */
static bool may_use_cuda(const struct inquiry *inquiry)
{
	return !inquiry->config.store->configured || cuda_is_switched_on(inquiry);
}

const char *setting_state(const struct inquiry *inquiry, const char *name)
{
	const struct setting *setting = find(name);

	if (!setting->needs_cuda || cuda_is_switched_on(inquiry))
		return setting->state(inquiry);
	return inquiry->config.store->configured ? "nothing, as this build does not use CUDA"
						 : "configure will show whether CUDA is used";
}

static bool resolve_setting(const struct inquiry *inquiry, const struct change *wish,
			    struct resolution *out, struct error *error)
{
	const struct setting *setting = find(wish->name);
	struct request request = { inquiry, &inquiry->world->project->mappings[setting - settings],
				   wish->value, out, error };

	if (setting->needs_cuda && !may_use_cuda(inquiry))
		return pass_over(&request,
				 "the CUDA settings are left out: this build does not use CUDA");
	return setting->resolve(&request);
}

/* YAML and JSON have their own words for ON and OFF, and tools rewrite one as another. */
static bool is_spelt_switch(const struct config *config, const struct change *change)
{
	enum option_type type = change->type ? change->type : config_type(config, change->name);

	return change->scope == SCOPE_OPTION && type == TYPE_BOOL &&
	       value_is_found(change->value) && value_constant(change->value) != UNKNOWN;
}

/* Among flags the order counts, so a wish goes after what a setting has put there. */
static bool moves_to_the_end(const struct change *change)
{
	return is_flag(change->name);
}

static void put_wish(const struct inquiry *inquiry, const struct change *wish,
		     struct changes *changes)
{
	struct change change = config_spell(inquiry->arena, &inquiry->config, *wish);

	change.if_present = false;
	if (is_spelt_switch(&inquiry->config, &change))
		change.value = value_is_true(change.value) ? "ON" : "OFF";
	(moves_to_the_end(&change) ? changes_add : changes_put)(inquiry->arena, changes, change);
}

/* Where the build itself makes the first configure, there is no moment at which to look. */
static void resolve_absent(const struct inquiry *inquiry, struct change wish,
			   struct resolution *out)
{
	const struct recipe *route = project_first_configure(inquiry);

	wish.implied = true;
	if (route && route->builds)
		put_wish(inquiry, &wish, &out->changes);
	else
		changes_put(inquiry->arena, &out->open, wish);
}

bool changes_resolve(const struct inquiry *inquiry, struct changes wishes,
		     struct resolution *resolution, struct error *error)
{
	struct arena *arena = inquiry->arena;
	struct changes *changes = &resolution->changes, granted = { 0 };

	FOR_EACH(const struct change, wish, wishes) {
		if (wish->scope == SCOPE_SETTING && wish->value) {
			*changes = changes_latest(arena, *changes, moves_to_the_end);

			struct inquiry current = inquiry_with(inquiry, *changes);

			changes_put(arena, &resolution->open, *wish);
			if (!resolve_setting(&current, wish, resolution, error))
				return false;
		} else if (wish->scope == SCOPE_FIX) {
			changes_put(arena, &resolution->open, *wish);
		} else if (!wish->if_present || config_will_have(&inquiry->config, wish->name) ||
			   changes_find(changes, SCOPE_OPTION, wish->name)) {
			PUSH(arena, &granted, *wish);
			put_wish(inquiry, wish, changes);
		} else {
			resolve_absent(inquiry, *wish, resolution);
		}
	}
	*changes = changes_latest(arena, *changes, moves_to_the_end);
	resolution->open = changes_without(arena, resolution->open, granted);
	return true;
}
