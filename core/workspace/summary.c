#include "core/workspace/summary.h"

#include <string.h>

#include "core/cpu/generated.h"
#include "core/cpu/settings.h"
#include "core/gpu/archs.h"
#include "core/project/project.h"
#include "core/toolchain/tools.h"

#define FEATURE_SWITCH "(^|_)(USE|WITH|ENABLE|BUILD)_"

struct writer {
	const struct scenario *scenario;
	struct arena *arena;
	const struct generated *generated; /* NULL if no commands are known */
	struct summary summary;
};

static void add(struct writer *writer, const char *name, const char *value, const char *origin)
{
	if (!is_empty(value) && !summary_find(&writer->summary, name))
		PUSH(writer->arena, &writer->summary,
		     (struct summary_row){
			     name, arena_strdup(writer->arena, value),
			     arena_strdup(writer->arena, text_or(origin, "options")) });
}

static void add_list(struct writer *writer, const char *name, struct strings items,
		     const char *origin)
{
	if (!items.count || summary_find(&writer->summary, name))
		return;
	add(writer, name, strings_join(writer->arena, items, " "), origin);
	LAST(writer->summary)->items = strings_copy(writer->arena, items);
}

/* What the project's scripts see, which is not the cache's value if they override that. */
static struct value value_in_effect(const struct writer *writer, const char *name)
{
	const struct scenario *scenario = writer->scenario;
	const struct configure_report *report = scenario->world->report;
	const struct option *override = report ? options_find(&report->overrides, name) : NULL;

	if (override)
		return value_text(override->value, override->help);
	return value_text(config_option(&scenario->config, name),
			  config_origin(writer->arena, &scenario->config, SCOPE_OPTION, name));
}

static void add_option(struct writer *writer, const char *row, const char *name)
{
	struct value value = value_in_effect(writer, name);

	add(writer, row, value.text, value.origin);
}

static void add_build_type(struct writer *writer)
{
	add(writer, "Build type", writer->scenario->toolchain.configuration, NULL);
	add_option(writer, "Build type", "CMAKE_BUILD_TYPE");
	add_option(writer, "Build type", "--compilation_mode");

	const struct compile_line *usual =
		writer->generated ? generated_most_common(writer->generated, false) : NULL;

	if (usual)
		add(writer, "Build type", usual->is_optimised ? "none" : "none, and not optimised",
		    writer->generated->file);
}

/* The line of that language that most files have, or NULL. */
static const struct compile_line *usual_line(const struct writer *writer, const char *language)
{
	const struct compile_line *best = NULL;

	for (size_t i = 0; writer->generated && i < writer->generated->lines.count; i++) {
		const struct compile_line *line = &writer->generated->lines.items[i];

		if (text_equal(line->language, language) && (!best || line->files > best->files))
			best = line;
	}
	return best;
}

static void add_compiler(struct writer *writer, const char *row, const char *language,
			 struct selection selected)
{
	const struct compile_line *line = usual_line(writer, language);
	bool is_known = line && line->programs.count;

	if (is_known && !strings_has(line->programs, selected.path))
		selected = (struct selection){ .path = *LAST(line->programs) };
	if (line || (!writer->generated && (selected.path || selected.downloaded)))
		add(writer, row,
		    selection_text(writer->arena, scenario_identify(writer->scenario, selected)),
		    is_known ? writer->generated->file : NULL);
}

/* A CPU that has only what every file is compiled for. */
static struct cpu minimum_cpu(const struct writer *writer, const struct isa *isa)
{
	struct features hard = isa_features_of_kind(isa, FEATURE_HARD);
	struct cpu cpu = { .arch = isa->name, .isa = isa, .has = hard };

	FOR_EACH(const struct compile_line, line, writer->generated->lines)
		if (!line->is_custom &&
		    (!line->cuda || writer->generated->files == writer->generated->cuda_files))
			cpu.has = features_and(cpu.has, flags_enabled_by_line(writer->scenario, isa,
									      line->cpu_flags));
	cpu.lacks = features_without(hard, cpu.has);
	cpu.has = features_or(cpu.has, isa_features_of_kind(isa, FEATURE_BASELINE));
	return cpu;
}

/* The set without the features that its other features imply. */
static struct features top_features(const struct isa *isa, struct features set)
{
	struct features implied = isa_features_of_kind(isa, FEATURE_BASELINE);

	for (size_t i = 0; i < isa->features.count; i++) {
		const struct feature *feature = &isa->features.items[i];
		struct features own = { 0 };

		features_add(&own, i);
		if (features_has(set, i))
			implied = features_or(
				features_or(implied, features_without(feature->needs, own)),
				features_or(feature->brings, feature->comes_with));
	}
	return features_without(set, implied);
}

/* Of a long list only the features that speed up numeric code are named. */
static const char *level_in_words(struct arena *arena, const struct isa *isa,
				  struct features needed)
{
	struct features top = top_features(isa, needed),
			named = features_and(needed, isa->worthwhile);
	bool is_long = features_count(top) > FEATURES_IN_A_SENTENCE / 2 && features_count(named);

	if (!features_count(top))
		return arena_printf(arena, "any %s", isa->name);
	return arena_printf(
		arena, "needs %s%s",
		isa_features_in_words(arena, isa, is_long ? named : top, FEATURES_IN_A_SENTENCE),
		is_long ? ", among others" : "");
}

/* The CPU features that ordinary code needs, regardless of the target. */
static const char *cpu_level(const struct writer *writer, const struct isa *isa)
{
	struct arena *arena = writer->arena;
	struct cpu minimum = minimum_cpu(writer, isa);
	struct unfit_list list =
		unfit_find(writer->scenario, writer->generated, &minimum, (struct strings){ 0 });
	const struct compile_line *usual = generated_most_common(writer->generated, false);
	struct strings flags = text_split(
		arena,
		usual && usual->files * 2 > writer->generated->files ? usual->cpu_flags : NULL,
		" ");
	struct features needed = minimum.has;
	long others = list.kernels + list.without_target;

	FOR_EACH(const struct unfit_files, unfit, list) {
		others += unfit->kind == UNFIT_DOUBTFUL ? unfit->files : 0;
		if (unfit->kind == UNFIT_CERTAIN)
			needed = features_or(needed, unfit->bad.missing);
	}

	const char *level = level_in_words(arena, isa, needed);

	if (flags.count)
		level = arena_printf(arena, "%s (%s)", level,
				     strings_join(arena, strings_unique(arena, flags), " "));
	return others ? arena_printf(arena, "%s; %ld file%s newer kernels", level, others,
				     others == 1 ? " has" : "s have")
		      : level;
}

static void add_cpu(struct writer *writer)
{
	const struct scenario *scenario = writer->scenario;
	const struct isa *isa =
		isas_find(&scenario->world->tables->isas, scenario_build_arch(scenario));

	if (writer->generated && isa)
		add(writer, "CPU", cpu_level(writer, isa), writer->generated->file);
	add(writer, "CPU", cpu_setting.describe(scenario), NULL);
}

static const char *gpu_targets(const struct writer *writer)
{
	struct arena *arena = writer->arena;
	struct cuda_archs archs = { 0 };
	struct strings words = { 0 };

	if (!writer->generated)
		archs = archs_in_effect(writer->scenario);
	for (size_t i = 0; writer->generated && i < writer->generated->lines.count; i++)
		archs_add_nvcc_words(arena, writer->generated->lines.items[i].gpu_flags, &archs);
	FOR_EACH(const struct cuda_arch, arch, archs)
		PUSH(arena, &words,
		     arena_printf(arena, "%s%s", arch_text(arena, arch),
				  !arch->cubin ? " (PTX only)"
				  : arch->ptx  ? "+PTX"
					       : ""));
	return words.count ? strings_join(arena, words, ", ") : "left to the compiler";
}

static void add_gpu(struct writer *writer)
{
	const struct scenario *scenario = writer->scenario;
	const char *origin = writer->generated ? writer->generated->file : NULL;

	if (writer->generated ? !writer->generated->cuda_files : !cuda_is_switched_on(scenario)) {
		add(writer, "CUDA", "none", origin);
		return;
	}
	add_compiler(writer, "CUDA", "CUDA", cuda_selected(scenario).nvcc);
	add(writer, "CUDA", selection_text(writer->arena, cuda_selected(scenario).nvcc), NULL);
	add(writer, "GPU targets", gpu_targets(writer), origin);
}

static void add_products(struct writer *writer)
{
	const struct generated *generated = writer->scenario->world->generated;
	struct strings targets = { 0 }, sub_builds = { 0 };

	if (!generated)
		return;
	FOR_EACH(const struct build_target, target, generated->targets)
		if (*target->name)
			PUSH(writer->arena, &targets, target->name);
	FOR_EACH(const struct sub_build, sub_build, generated->sub_builds)
		if (sub_build->is_reached)
			PUSH(writer->arena, &sub_builds, sub_build->name);
	add_list(writer, "Targets", targets, generated->file);
	add_list(writer, "Sub-builds", sub_builds, generated->file);
	add_list(writer, "Libraries", generated->libraries, generated->file);
}

static void add_features(struct writer *writer)
{
	const struct config *config = &writer->scenario->config;
	const struct configure_report *report = writer->scenario->world->report;
	const struct regex *pattern = regex_of(writer->arena, FEATURE_SWITCH);
	const char *origin =
		config->forecast ? "the scripts' defaults; the first configure may change them"
		: report && report->is_traced ? "the cache and CMake's trace"
					      : "the cache; the project may override it";
	struct strings on = { 0 }, off = { 0 };

	FOR_EACH(const struct option, option, config_store(config)->options) {
		if (option->type != TYPE_BOOL || option->advanced || *option->name == '-' ||
		    text_starts(option->name, "CMAKE_") || !regex_matches(pattern, option->name))
			continue;

		struct strings *list =
			value_is_true(value_in_effect(writer, option->name).text) ? &on : &off;

		PUSH(writer->arena, list, option->name);
	}
	add_list(writer, "Switched on", on, origin);
	add_list(writer, "Switched off", off, origin);
}

static void add_python(struct writer *writer)
{
	static const char *const usual[] = { "Python_EXECUTABLE", "Python3_EXECUTABLE",
					     "PYTHON_EXECUTABLE", "_Python_EXECUTABLE",
					     "_Python3_EXECUTABLE" };

	if (writer->scenario->world->project->python_options.count) {
		struct value python = project_python(writer->scenario);
		struct selection program = scenario_identify(
			writer->scenario, (struct selection){ .path = python.text });

		add(writer, "Python", selection_text(writer->arena, program), python.origin);
	}
	FOR_EACH_ROW(const char *const, name, usual)
		if (value_is_found(config_option(&writer->scenario->config, *name)))
			add_option(writer, "Python", *name);
}

/* A fixed text comes from the generated file that decided on it. */
static const char *origin_of_entry(const struct summary_entry *entry, struct value value)
{
	FOR_EACH(const struct condition, condition, entry->when)
		if (!value.origin && condition->subject.kind == TERM_GENERATED)
			return condition->subject.name;
	return text_or(value.origin, "project file");
}

static void add_project_rows(struct writer *writer)
{
	FOR_EACH(const struct summary_entry, entry, writer->scenario->world->project->summary) {
		if (conditions_hold(writer->scenario, entry->when) != YES)
			continue;

		struct value value = entry->value.kind == TERM_OPTION && !entry->value.fallback
					     ? value_in_effect(writer, entry->value.name)
					     : term_value(writer->scenario, &entry->value);
		struct summary_row *last = writer->summary.count ? LAST(writer->summary) : NULL;

		if (entry->is_part && last && text_equal(last->name, entry->name) &&
		    !is_empty(value.text))
			last->value =
				arena_printf(writer->arena, "%s, %s", last->value, value.text);
		add(writer, entry->name, value.text, origin_of_entry(entry, value));
	}
}

static struct summary summary_of(const struct scenario *scenario)
{
	const struct generated *generated = scenario->world->generated;
	struct writer writer = { scenario, scenario->arena,
				 generated && generated->files ? generated : NULL };

	add_build_type(&writer);
	add_compiler(&writer, "C compiler", "C", scenario->toolchain.c);
	add_compiler(&writer, "C++ compiler", "CXX", scenario->toolchain.cxx);
	add_cpu(&writer);
	add_gpu(&writer);
	add_project_rows(&writer);
	add_python(&writer);
	add_option(&writer, "Install prefix", "CMAKE_INSTALL_PREFIX");
	add_products(&writer);
	add_features(&writer);
	return writer.summary;
}

/*
 * The effect of edits on the commands is unknown until a configure, so in that case every row
 * describes the written state.
 */
struct summary summary_make(const struct scenario *scenario)
{
	const struct generated *generated = scenario->world->generated;

	if (!generated || !generated->files || generated_current(scenario))
		return summary_of(scenario);

	struct config config = config_as_written(&scenario->config);
	struct scenario written = scenario_new(scenario->arena, scenario->world, &config);
	struct summary summary = summary_of(&written);

	summary.is_outdated = true;
	return summary;
}
