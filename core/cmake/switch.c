/*
 * Changing a compiler without losing anything else. CMake wipes the cache when
 * a compiler differs from the one recorded under CMakeFiles/. So the record is
 * moved away, and the cache is stripped of what the old compiler put there.
 */
#include "core/base/path.h"
#include "core/cmake/internal.h"
#include "core/data/files.h"
#include "core/data/schema.h"
#include "core/gpu/layout.h"

bool switch_table_read(struct schema *schema, struct switch_table *table)
{
	const struct node *root =
		schema_open(schema, data_builtin("tables/cmake.yml"),
			    "identity check_results check_help binutils triggers check_inputs "
			    "beside_toolkit inert_flags check_names cpu_blind_checks");
	struct nodes triggers = schema_items(schema, node_get(root, "triggers"));

	table->identity = schema_regex(schema, schema_require(schema, root, "identity"));
	table->check_results = schema_regex(schema, schema_require(schema, root, "check_results"));
	table->check_help = schema_regex(schema, schema_require(schema, root, "check_help"));
	table->binutils = schema_regex(schema, schema_require(schema, root, "binutils"));
	table->beside_toolkit =
		schema_regex(schema, schema_require(schema, root, "beside_toolkit"));
	table->check_inputs = schema_regex(schema, schema_require(schema, root, "check_inputs"));
	table->inert_flags = schema_regex(schema, schema_require(schema, root, "inert_flags"));
	table->check_names = schema_regex(schema, schema_require(schema, root, "check_names"));
	table->cpu_blind_checks =
		schema_regex(schema, schema_require(schema, root, "cpu_blind_checks"));
	FOR_EACH(const struct node, item, triggers) {
		const struct node *map =
			schema_map(schema, item, "option outdates binutils toolkit retires remark");
		struct trigger trigger = {
			.option = schema_regex(schema, schema_require(schema, map, "option")),
			.outdates = schema_text(schema, node_get(map, "outdates")),
			.retires = schema_strings(schema, node_get(map, "retires")),
			.remark = schema_text(schema, node_get(map, "remark")),
			.outdates_binutils = schema_truth(schema, node_get(map, "binutils")) == YES,
			.outdates_toolkit = schema_truth(schema, node_get(map, "toolkit")) == YES,
		};

		PUSH(schema->arena, table, trigger);
	}
	return !schema->failed;
}

static bool is_trigger(const struct switch_table *table, const char *name)
{
	FOR_EACH(const struct trigger, trigger, *table)
		if (regex_matches(trigger->option, name))
			return true;
	return false;
}

struct strings switch_causes(struct arena *arena, const struct config *config)
{
	struct strings causes = cmake_toolchain(arena, config).edited_outside;

	FOR_EACH(const struct change, change, config->staged)
		if (change->scope == SCOPE_OPTION && config->store->configured &&
		    config_differs(config, change) &&
		    is_trigger(&cmake_folder_of(config)->switches, change->name))
			PUSH(arena, &causes, change->name);
	if (config->replaced_compiler)
		strings_add_once(arena, &causes, config->replaced_compiler);
	return causes;
}

/* Decides which cache entries the new toolchain must detect again. */
struct outdated_filter {
	struct arena *arena;
	const struct config *config;
	const struct switch_table *table;
	struct {
		ARRAY_OF(const struct regex *);
	} outdated;
	struct strings binutils_folders; /* where CMake looks for binutils; empty to keep them */
	const char *old_toolkit; /* the folder of a CUDA toolkit that is being left, or NULL */
};

static const char *written_toolkit(struct arena *arena, const struct config *config)
{
	const struct recorded_compiler *recorded =
		recorded_find(&cmake_folder_of(config)->recorded, "CUDA");
	struct config written = { .store = config->store, .env = config->env };

	return layout_own_folder(arena, recorded ? recorded->path
						 : cmake_toolchain(arena, &written).nvcc.path);
}

static void add_trigger(struct outdated_filter *filter, const struct trigger *trigger,
			const char *cause)
{
	struct arena *arena = filter->arena;
	const char *language = regex_capture(arena, trigger->option, cause);
	const char *old = config_written(filter->config, SCOPE_OPTION, cause);
	struct error ignored;

	if (language && trigger->outdates)
		PUSH(arena, &filter->outdated,
		     regex_compile(arena,
				   text_replace(arena, trigger->outdates, "{language}", language),
				   &ignored));
	if (language && trigger->outdates_toolkit)
		filter->old_toolkit = written_toolkit(arena, filter->config);
	if (!language || !trigger->outdates_binutils)
		return;
	if (!filter->binutils_folders.count)
		filter->binutils_folders = env_path(arena, filter->config->env);
	PUSH(arena, &filter->binutils_folders, path_parent(arena, text_or(old, "")));
	FOR_EACH(const struct recorded_compiler, compiler,
		 cmake_folder_of(filter->config)->recorded)
		PUSH(arena, &filter->binutils_folders, path_parent(arena, compiler->path));
}

/*
 * cmake_dependent_option hides a choice as INTERNAL while its condition is false. CMake's own
 * checks never give ON or OFF, so those values are choices. For any other boolean, the help and the
 * name decide.
 */
bool switch_is_hidden_choice(const struct switch_table *table, const struct option *option)
{
	if (!*option->value || value_constant(option->value) == UNKNOWN ||
	    text_starts(option->name, "CMAKE_"))
		return false;
	if (text_equal_nocase(option->value, "ON") || text_equal_nocase(option->value, "OFF"))
		return true;
	return *option->help && !regex_matches(table->check_help, option->help) &&
	       !regex_matches(table->check_results, option->name);
}

/*
 * Whether CMake found this tool itself. A tool in a folder that CMake does not search was chosen by
 * the user.
 */
static bool is_found_binutil(const struct outdated_filter *filter, const struct option *option,
			     const char *assignment)
{
	return regex_matches(filter->table->binutils, assignment) &&
	       strings_has(filter->binutils_folders, path_parent(filter->arena, option->value));
}

/* A cuDNN that was copied into the old toolkit may be the only one, so it stays while it exists. */
static bool is_in_old_toolkit(const struct outdated_filter *filter, const struct option *option)
{
	return layout_contains(filter->arena, filter->old_toolkit, option->value) &&
	       !(regex_matches(filter->table->beside_toolkit, option->name) &&
		 path_exists(option->value));
}

static bool is_outdated(const struct outdated_filter *filter, const struct option *option)
{
	const struct config *config = filter->config;

	if (config_has_choice(config, option->name))
		return false;
	if (option->type == TYPE_STATIC || regex_matches(filter->table->identity, option->name))
		return false;
	if (option->type == TYPE_INTERNAL)
		return !option->set_by_hand && !switch_is_hidden_choice(filter->table, option);
	if (option->set_by_hand)
		return false;

	const char *assignment = arena_printf(filter->arena, "%s=%s", option->name, option->value);

	for (size_t i = 0; i < filter->outdated.count; i++)
		if (regex_matches(filter->outdated.items[i], assignment))
			return true;
	return is_found_binutil(filter, option, assignment) || is_in_old_toolkit(filter, option);
}

/*
 * A host compiler from CUDAHOSTCXX is only in CMake's record, which is about to be removed. So copy
 * it to the cache.
 */
static void carry_cuda_host(struct arena *arena, const struct config *config, struct changes *edits)
{
	const struct recorded_compiler *cuda =
		recorded_find(&cmake_folder_of(config)->recorded, "CUDA");

	if (cuda && *cuda->host && !config_option(config, CUDA_HOST_OPTION) &&
	    !config_is_edited(config, CUDA_HOST_OPTION))
		PUSH(arena, edits,
		     change_of_option(arena, CUDA_HOST_OPTION ":FILEPATH", cuda->host));
}

/*
 * The arguments of a compiler such as "ccache gcc" are also only in that record. A list in the
 * cache preserves them.
 */
static void carry_arguments(struct arena *arena, const struct config *config, struct strings causes,
			    struct changes *edits, struct rendering *rendering)
{
	FOR_EACH(const struct recorded_compiler, compiler, cmake_folder_of(config)->recorded) {
		struct strings arguments = text_split(arena, compiler->arguments, BLANKS);
		struct change whole = {
			.name = arena_printf(arena, "CMAKE_%s_COMPILER", compiler->language),
			.value = arena_printf(arena, "%s;%s", compiler->path,
					      strings_join(arena, arguments, ";")),
		};

		if (!arguments.count || !config_written(config, SCOPE_OPTION, whole.name))
			continue;
		if (!strings_has(causes, whole.name))
			PUSH(arena, edits, whole);
		PUSH(arena, &rendering->reversal, whole);
	}
}

static void add_retired_and_remark(struct arena *arena, const char *folder,
				   const struct trigger *trigger, struct rendering *rendering)
{
	if (trigger->remark)
		strings_add_once(arena, &rendering->remarks, trigger->remark);
	FOR_EACH_STRING(pattern, trigger->retires) {
		struct strings paths = path_glob(arena, path_join(arena, folder, pattern));

		FOR_EACH_STRING(path, paths)
			PUSH(arena, &rendering->retire, path);
	}
}

/* Ninja notices a changed command. Make does not, but every object depends on its flags.make. */
static struct strings make_flag_files(struct arena *arena, const char *folder)
{
	struct strings targets = recorded_targets(arena, folder);
	struct strings files = { 0 };

	FOR_EACH_STRING(target, targets)
		PUSH(arena, &files, path_join(arena, target, "flags.make"));
	return files;
}

void switch_prepare(struct arena *arena, const struct config *config, struct strings causes,
		    struct changes *edits, struct rendering *rendering)
{
	const struct store *store = config->store;
	struct outdated_filter filter = { .arena = arena,
					  .config = config,
					  .table = &cmake_folder_of(config)->switches };

	rendering->retire = recorded_folders(arena, store->folder);
	FOR_EACH_STRING(cause, causes) {
		FOR_EACH(const struct trigger, trigger, *filter.table) {
			add_trigger(&filter, trigger, cause);
			if (regex_matches(trigger->option, cause))
				add_retired_and_remark(arena, store->folder, trigger, rendering);
		}
	}
	FOR_EACH(const struct option, option, store->options) {
		if (strings_has(causes, option->name) || !is_outdated(&filter, option))
			continue;
		PUSH(arena, edits, (struct change){ .name = option->name });
		if (type_is_editable(option->type))
			PUSH(arena, &rendering->forgotten, option->name);
	}
	carry_cuda_host(arena, config, edits);
	carry_arguments(arena, config, causes, edits, rendering);
	rendering->new_toolchain = true;
	if (store->recorded_folder && path_same(store->recorded_folder, store->folder))
		rendering->touch = make_flag_files(arena, store->folder);
}
