#include "core/check/setting.h"

#include "core/check/cuda.h"
#include "core/check/jobs.h"
#include "core/check/resolve.h"
#include "core/model/flag.h"

static struct value read_cuda(const struct inquiry *inquiry)
{
	return value_truth(truth_of(cuda_is_used(inquiry)), NULL);
}

static const struct setting {
	const char *name;
	const char *form, *form_in_words;
	bool needs_cuda;
	bool (*resolve)(const struct request *request);
	struct value (*read)(const struct inquiry *inquiry); /* NULL if facts serve instead */
} settings[SETTING_COUNT] = {
	[SETTING_CPU] = { "cpu", "^[a-z0-9._-]+$", "native or a name such as sandybridge", false,
			  resolve_cpu, NULL },
	[SETTING_CUDA] = { "cuda", "(?i)^(true|false|yes|no|on|off|y|n|1|0)$", "true or false",
			   false, resolve_cuda, read_cuda },
	[SETTING_CUDA_ARCHS] = { "cuda_archs", "^((?i)auto|(\\d{1,2}\\.\\d[af]?(\\+PTX)?(;|$))+)$",
				 "auto or a list such as [7.0, 8.6+PTX]", true, resolve_cuda_archs,
				 NULL },
	[SETTING_CUDA_TOOLKIT] = { "cuda_toolkit", "^((?i)auto|\\d+(\\.\\d+)?|/.*)$",
				   "auto, a release such as 11.8, or the path of an nvcc", true,
				   resolve_cuda_toolkit, NULL },
	[SETTING_CUDA_HOST_COMPILER] = { "cuda_host_compiler", "^((?i)auto|/.*)$",
					 "auto or the path of a compiler", true,
					 resolve_cuda_host_compiler, NULL },
	[SETTING_JOBS] = { "jobs", "^((?i)auto|[1-9]\\d{0,4})$", "auto or a number above zero",
			   false, resolve_jobs, jobs_wanted },
};

static const struct setting *find(const char *name)
{
	FOR_EACH_ROW(const struct setting, setting, settings)
		if (text_equal_nocase(setting->name, name))
			return setting;
	return NULL;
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

void settings_read(struct schema *schema, const struct node *node, const struct isas *isas,
		   struct changes *changes)
{
	struct arena *arena = schema->arena;
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries)
		setting_require(schema, entry, entry->key);
	FOR_EACH_ROW(const struct setting, setting, settings) {
		const struct node *given = node_get(node, setting->name);
		const char *value = strings_join(arena, schema_strings(schema, given), ";");

		if (!given)
			continue;
		if (setting == &settings[SETTING_CPU])
			value = text_lower(arena, value);
		if (!regex_find(arena, setting->form, value))
			schema_fail(schema, given, "%s must be %s, not '%s'", setting->name,
				    setting->form_in_words, value);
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
	const struct mapping *mapping = &inquiry->world->project->mappings[SETTING_CUDA];

	return !inquiry->config.store->configured || cuda_is_used(inquiry) ||
	       mapping_switch(inquiry->arena, &inquiry->config, mapping->if_present) == YES;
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

/* Among flags the order counts, so a wish goes after what a setting has put there. */
static void put_wish(const struct inquiry *inquiry, const struct change *wish,
		     struct changes *changes)
{
	struct change change = config_spell(inquiry->arena, &inquiry->config, *wish);

	if (is_flag(change.name))
		changes_remove(changes, change.scope, change.name);
	changes_put(inquiry->arena, changes, change);
}

bool changes_resolve(const struct inquiry *inquiry, struct changes wishes,
		     struct resolution *resolution, struct error *error)
{
	FOR_EACH(const struct change, wish, wishes) {
		if (wish->scope == SCOPE_SETTING && wish->value) {
			struct inquiry current = inquiry_with(inquiry, resolution->changes);

			if (!resolve_setting(&current, wish, resolution, error))
				return false;
		} else if (!wish->if_present || config_option(&inquiry->config, wish->name) ||
			   changes_find(&resolution->changes, SCOPE_OPTION, wish->name)) {
			put_wish(inquiry, wish, &resolution->changes);
		}
	}
	return true;
}
