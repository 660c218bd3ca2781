/* Loads the instruction sets from presets/tables/cpu/. */
#include <stdlib.h>

#include "core/data/files.h"
#include "core/data/schema.h"
#include "core/machine/isa.h"

struct loader {
	struct schema *schema;
	struct isa *isa;
	struct nodes features; /* all of them, so that a feature can refer to a later one */
	const struct node *spellings;
};

static struct features read_set(const struct loader *loader, const struct node *node)
{
	struct strings names = schema_strings(loader->schema, node);
	struct features set = { 0 };

	FOR_EACH_STRING(name, names) {
		size_t i = 0;

		while (i < loader->features.count &&
		       !text_equal(loader->features.items[i].key, name))
			i++;
		if (i < loader->features.count && i < MOST_FEATURES)
			features_add(&set, i);
		else
			schema_fail(loader->schema, node, "unknown feature '%s'", name);
	}
	return set;
}

static struct since read_since(struct schema *schema, const struct node *map)
{
	return (struct since){ schema_version(schema, node_get(map, "gcc")),
			       schema_version(schema, node_get(map, "clang")),
			       schema_version(schema, node_get(map, "binutils")) };
}

static uint32_t number(const char *text)
{
	return (uint32_t)strtoul(text, NULL, 0);
}

/* "7.0.ebx.5" for CPUID, "2.23" for a bit of AT_HWCAP2. */
static struct feature_bit read_bit(struct schema *schema, const struct node *map)
{
	struct strings cpuid =
		text_split(schema->arena, schema_text(schema, node_get(map, "cpuid")), ".");
	struct strings hwcap =
		text_split(schema->arena, schema_text(schema, node_get(map, "hwcap")), ".");
	const char *state = text_or(schema_text(schema, node_get(map, "state")), "0");

	if (cpuid.count == 4)
		return (struct feature_bit){ true,
					     number(cpuid.items[0]),
					     number(cpuid.items[1]),
					     (unsigned)(cpuid.items[2][1] - 'a') % 4,
					     number(cpuid.items[3]),
					     number(state) };
	if (hwcap.count == 2)
		return (struct feature_bit){ .known = true,
					     .leaf = number(hwcap.items[0]),
					     .bit = number(hwcap.items[1]) };
	if (cpuid.count || hwcap.count)
		schema_fail(schema, map, "a bit is LEAF.SUBLEAF.REGISTER.BIT or WORD.BIT");
	return (struct feature_bit){ 0 };
}

/* A feature's needs are listed above it in the table, so one pass gives the transitive closure. */
static struct features close_needs(const struct isa *isa, struct features direct)
{
	for (size_t i = 0; i < isa->features.count; i++)
		if (features_has(direct, i))
			direct = features_or(direct, isa->features.items[i].needs);
	features_add(&direct, isa->features.count);
	return direct;
}

static struct feature read_feature(const struct loader *loader, const struct node *node)
{
	struct schema *schema = loader->schema;
	const struct node *map =
		schema_map(schema, node,
			   "kind cpuinfo listed cpuid hwcap state flag enabled_by disabled_by "
			   "needs brings clang_needs comes_with gcc clang binutils macro");
	const char *flag = text_or(schema_text(schema, node_get(map, "flag")), node->key);
	struct feature feature = {
		.name = node->key,
		.macro = schema_text(schema, node_get(map, "macro")),
		.cpuinfo = text_or(schema_text(schema, node_get(map, "cpuinfo")), node->key),
		.enabled_by = schema_strings(schema, node_get(map, "enabled_by")),
		.disabled_by = schema_strings(schema, node_get(map, "disabled_by")),
		.kind = (enum feature_kind)schema_choice(schema, node_get(map, "kind"),
							 "hard soft baseline marker"),
		.bit = read_bit(schema, map),
		.needs = close_needs(loader->isa, read_set(loader, node_get(map, "needs"))),
		.brings = read_set(loader, node_get(map, "brings")),
		.clang_needs = read_set(loader, node_get(map, "clang_needs")),
		.comes_with = read_set(loader, node_get(map, "comes_with")),
		.since = read_since(schema, map),
		.spelling = schema_text(schema, node_get(loader->spellings, node->key)),
	};

	if (schema_truth(schema, node_get(map, "listed")) == NO)
		feature.cpuinfo = NULL;
	if (feature.kind != FEATURE_MARKER) {
		PUSH(schema->arena, &feature.enabled_by, flag);
		PUSH(schema->arena, &feature.disabled_by, flag);
	}
	return feature;
}

static struct microarch read_microarch(const struct loader *loader, const struct node *node)
{
	struct schema *schema = loader->schema;
	const struct node *map =
		schema_map(schema, node,
			   "from adds vendor aliases clang_aliases option part generic gcc clang");
	const char *from = schema_text(schema, node_get(map, "from"));
	struct strings aliases = schema_strings(schema, node_get(map, "aliases"));
	struct strings clang_aliases = schema_strings(schema, node_get(map, "clang_aliases"));
	const struct microarch *parent = isa_microarch(loader->isa, from);
	struct features inherited =
		parent ? parent->features : isa_features_of_kind(loader->isa, FEATURE_BASELINE);

	if (from && !parent)
		schema_fail(schema, map, "'%s' must be listed above this CPU", from);
	FOR_EACH_STRING(alias, clang_aliases)
		PUSH(schema->arena, &aliases, alias);
	return (struct microarch){
		.name = node->key,
		.aliases = aliases,
		.clang_aliases = clang_aliases,
		.option = text_or(schema_text(schema, node_get(map, "option")),
				  loader->isa->selectors.items[0]),
		.vendor = text_or(schema_text(schema, node_get(map, "vendor")),
				  parent ? parent->vendor : NULL),
		.part = schema_text(schema, node_get(map, "part")),
		.generic = schema_truth(schema, node_get(map, "generic")) == YES,
		.features = features_or(inherited, read_set(loader, node_get(map, "adds"))),
		.since = read_since(schema, map),
	};
}

static struct isa read_isa(struct schema *schema, const struct image *file)
{
	const struct node *root = schema_open(schema, file,
					      "arch aliases selectors suffixes avoid_native "
					      "complete_with notable worthwhile all_names_to "
					      "names accepts rejects features spellings "
					      "microarchitectures");
	struct nodes microarchs = schema_entries(schema, node_get(root, "microarchitectures"));
	struct isa isa = {
		.name = schema_required_text(schema, root, "arch"),
		.aliases = schema_strings(schema, node_get(root, "aliases")),
		.selectors = schema_strings(schema, schema_require(schema, root, "selectors")),
		.suffixes = schema_truth(schema, node_get(root, "suffixes")) == YES,
		.avoid_native = schema_truth(schema, node_get(root, "avoid_native")) == YES,
		.complete_with = schema_text(schema, node_get(root, "complete_with")),
		.notable = schema_strings(schema, node_get(root, "notable")),
		.all_names_to = schema_version(schema, node_get(root, "all_names_to")),
		.names = schema_regex(schema, node_get(root, "names")),
		.accepts = schema_regex(schema, node_get(root, "accepts")),
		.rejects = schema_regex(schema, node_get(root, "rejects")),
	};
	struct loader loader = { schema, &isa, schema_entries(schema, node_get(root, "features")),
				 node_get(root, "spellings") };

	if (loader.features.count > MOST_FEATURES)
		schema_fail(schema, root, "more than %d features", MOST_FEATURES);
	if (schema->failed || !isa.selectors.count)
		return isa;
	isa.worthwhile = read_set(&loader, node_get(root, "worthwhile"));
	RESERVE(schema->arena, &isa.features, loader.features.count);
	RESERVE(schema->arena, &isa.microarchs, microarchs.count);
	FOR_EACH(const struct node, node, loader.features)
		PUSH(schema->arena, &isa.features, read_feature(&loader, node));
	FOR_EACH(const struct node, node, microarchs)
		PUSH(schema->arena, &isa.microarchs, read_microarch(&loader, node));
	return isa;
}

static void add_isa(struct schema *schema, const struct image *file, void *data)
{
	struct isas *isas = data;

	PUSH(schema->arena, isas, read_isa(schema, file));
}

bool isas_load(const struct context *context, struct isas *isas, struct error *error)
{
	struct schema schema = schema_for(context, error);

	return schema_read_files(&schema, data_builtin_folder(context->arena, "tables/cpu"),
				 add_isa, isas);
}
