#include "core/goal/goal.h"

#include <string.h>

#include "core/base/path.h"
#include "core/cpu/generated.h"
#include "core/model/flag.h"
#include "core/toolchain/tools.h"

struct cpu goal_cpu(const struct scenario *scenario, const struct change *goal)
{
	struct cpu cpu = { .microarch = goal->value };

	if (goal->implied)
		return *scenario->cpu;
	if (text_equal(goal->value, "native"))
		return scenario->world->host->cpu;
	cpu_complete(&cpu, &scenario->world->tables->isas);
	return cpu;
}

struct cuda_archs goal_archs(const struct scenario *scenario, const struct change *goal)
{
	struct strings gpus = gpus_capabilities(scenario->arena, &scenario->world->target->gpus);

	return archs_parse(scenario, SYNTAX_OPENCV,
			   goal->implied || text_equal(goal->value, "auto")
				   ? strings_join(scenario->arena, gpus, ";")
				   : goal->value);
}

static long occurrences(struct arena *arena, const char *flags, const char *flag)
{
	struct strings words = text_split(arena, flags, " ");
	long count = 0;

	FOR_EACH_STRING(word, words)
		count += text_equal(word, flag);
	return count;
}

static bool is_alike(struct arena *arena, const struct unfit_files *a, const struct unfit_files *b)
{
	return a->kind == b->kind &&
	       (a->line == b->line || text_equal(strings_join(arena, a->bad.flags, " "),
						 strings_join(arena, b->bad.flags, " ")));
}

/* Describes the unfit files, together with all others that get the same flags. */
static const char *unfit_text(struct arena *arena, const struct cpu *cpu,
			      const struct unfit_list *list, const struct unfit_files *unfit)
{
	static const char *const caveats[] = {
		[UNFIT_CERTAIN] = "",
		[UNFIT_DOUBTFUL] = ", and works only if the program tests the CPU first",
		[UNFIT_INTRINSICS] = ", and works only if the source tests the CPU first",
	};
	struct unfit_list alike = { 0 };

	FOR_EACH(const struct unfit_files, other, *list)
		if (is_alike(arena, unfit, other))
			PUSH(arena, &alike, *other);
	return arena_printf(arena, "%s on %s needs %s%s",
			    strings_join(arena, unfit->bad.flags, " "),
			    unfit_describe(arena, &alike, unfit->kind),
			    bad_flags_need(arena, cpu, unfit->bad), caveats[unfit->kind]);
}

/* Only the first gap is ever shown, so only that one gets a text. */
static void add_unfit(struct arena *arena, const struct cpu *cpu, const struct unfit_list *list,
		      const struct unfit_files *unfit, struct gaps *gaps)
{
	FOR_EACH_STRING(flag, unfit->bad.flags) {
		struct gap gap = { unfit->target,
				   flag,
				   unfit->line->language,
				   unfit->files * occurrences(arena, unfit->line->cpu_flags, flag),
				   unfit->kind == UNFIT_CERTAIN,
				   gaps->count ? NULL : unfit_text(arena, cpu, list, unfit) };

		PUSH(arena, gaps, gap);
	}
}

static int by_urgency(const void *a, const void *b)
{
	const struct unfit_files *left = a, *right = b;

	if (left->kind != right->kind)
		return left->kind < right->kind ? -1 : 1;
	if (left->files != right->files)
		return left->files > right->files ? -1 : 1;
	return strcmp(left->target->name, right->target->name);
}

static void cpu_gaps(const struct scenario *scenario, const struct change *goal, struct gaps *gaps)
{
	struct cpu cpu = goal_cpu(scenario, goal);
	const char *arch = scenario_build_arch(scenario);

	if (!cpu_features_are_known(&cpu) || !text_equal(cpu.arch, arch)) {
		gaps->unchecked =
			cpu_features_are_known(&cpu)
				? arena_printf(scenario->arena, "the compiler makes code for %s",
					       text_or(arch, "an unknown architecture"))
				: "the features of the CPU are unknown";
		return;
	}

	struct unfit_list list =
		unfit_find(scenario, scenario->world->generated, &cpu, (struct strings){ 0 });

	SORT(&list, by_urgency);
	FOR_EACH(const struct unfit_files, unfit, list)
		add_unfit(scenario->arena, &cpu, &list, unfit, gaps);
	if (list.without_target)
		gaps->unchecked = "some files get flags that the CPU does not support, and their "
				  "build targets are unknown";
}

static void cuda_gaps(const struct scenario *scenario, const struct change *goal, struct gaps *gaps)
{
	long files = scenario->world->generated->cuda_files;

	if (!files && scenario->world->report && scenario->world->report->has_no_cuda)
		gaps->applies = false;
	else if (value_is_true(goal->value) != (files > 0))
		PUSH(scenario->arena, gaps,
		     (struct gap){
			     .flag = "",
			     .weight = files ? files : 1,
			     .is_certain = true,
			     .text = files ? arena_printf(scenario->arena,
							  "%ld file%s still compiled for CUDA",
							  files, files == 1 ? " is" : "s are")
					   : "no file is compiled for CUDA" });
}

static bool has_capability(const struct cuda_archs *archs, int capability)
{
	FOR_EACH(const struct cuda_arch, arch, *archs)
		if (arch->capability == capability)
			return true;
	return false;
}

static struct cuda_archs archs_of_line(const struct scenario *scenario,
				       const struct compile_line *line)
{
	struct strings gpus = gpus_capabilities(scenario->arena, &scenario->world->host->gpus);
	struct cuda_archs archs = { 0 };

	FOR_EACH_STRING(flag, line->gpu_flags)
		if (text_ends(flag, "=native"))
			return archs_parse(scenario, SYNTAX_OPENCV,
					   strings_join(scenario->arena, gpus, ";"));
	archs_add_nvcc_words(scenario->arena, line->gpu_flags, &archs);
	return archs;
}

/*
 * Whether a target's architectures suit the goal. They may be a subset of the wanted ones. For a
 * fix, it is enough that the target runs on one of the wanted GPUs.
 */
static bool suits(const struct cuda_archs *own, const struct cuda_archs *wanted, bool is_fix)
{
	FOR_EACH(const struct cuda_arch, arch, *wanted)
		if (is_fix && archs_cover(own, arch->capability) != COVERED_NOT)
			return true;
	FOR_EACH(const struct cuda_arch, arch, *own)
		if (!has_capability(wanted, arch->capability))
			return false;
	return own->count && !is_fix;
}

/* The gap's flag is that of an unwanted architecture, if there is one. */
static struct gap archs_gap(const struct scenario *scenario, const struct build_target *target,
			    const struct compile_line *line, const struct cuda_archs *wanted)
{
	struct arena *arena = scenario->arena;
	struct cuda_archs own = archs_of_line(scenario, line);
	struct strings names = { 0 };
	const char *flag = line->gpu_flags.count ? line->gpu_flags.items[0] : "";

	FOR_EACH(const struct cuda_arch, arch, own) {
		PUSH(arena, &names, arch_text(arena, arch));
		if (!has_capability(wanted, arch->capability) && !text_ends(flag, "=native"))
			flag = arena_printf(arena, "sm_%d", arch->capability);
	}
	return (struct gap){ target,
			     flag,
			     line->language,
			     (long)target->count,
			     true,
			     arena_printf(arena, "%s%s is compiled for %s",
					  *target->name ? "target " : "the build", target->name,
					  names.count ? strings_in_words(arena, names, 8)
					  : *flag     ? flag
						      : "the compiler's default GPU") };
}

/*
 * Single files often have their own architectures, so each target is checked by its most common
 * line. A target named after an architecture, such as sm_90, is exempt.
 */
static void archs_gaps(const struct scenario *scenario, const struct change *goal,
		       struct gaps *gaps)
{
	struct arena *arena = scenario->arena;
	const struct generated *generated = scenario->world->generated;
	struct cuda_archs wanted = goal_archs(scenario, goal), all = { 0 };
	struct gap last = { 0 };

	gaps->applies = wanted.count && generated->cuda_files;
	for (size_t i = 0; gaps->applies && i < generated->targets.count; i++) {
		const struct build_target *target = &generated->targets.items[i];
		const struct compile_line *line =
			target_most_common(arena, generated, target, true);

		if (!line)
			continue;

		struct cuda_archs own = archs_of_line(scenario, line);

		last = archs_gap(scenario, target, line, &wanted);
		if (!suits(&own, &wanted, goal->implied) &&
		    !regex_find(arena, "(?i)(?<![a-z])sm_?\\d\\d", target->name))
			PUSH(arena, gaps, last);
		FOR_EACH(const struct cuda_arch, arch, own)
			PUSH(arena, &all, *arch);
	}
	FOR_EACH(const struct cuda_arch, arch, wanted)
		if (last.text && !gaps->count &&
		    (goal->implied ? archs_cover(&all, arch->capability) == COVERED_NOT
				   : !has_capability(&all, arch->capability)))
			PUSH(arena, gaps, last);
}

static bool runs(const struct compile_line *line, const char *program)
{
	FOR_EACH_STRING(word, line->programs)
		if (text_equal(word, program) || path_same(word, program))
			return true;
	return !line->programs.count;
}

static void add_compiler_gaps(const struct scenario *scenario, const char *language,
			      const char *program, struct gaps *gaps)
{
	const struct generated *generated = scenario->world->generated;

	FOR_EACH(const struct build_target, target, generated->targets) {
		const struct compile_line *other = NULL;

		FOR_EACH(const struct compiled_file, file, *target) {
			const struct compile_line *line = generated_line(generated, file);

			if (program && text_equal(line->language, language)) {
				gaps->applies = true;
				other = runs(line, program) ? other : line;
			}
		}
		if (other)
			PUSH(scenario->arena, gaps,
			     (struct gap){ target, *LAST(other->programs), language, 1, true,
					   arena_printf(scenario->arena,
							"target %s is compiled by %s", target->name,
							*LAST(other->programs)) });
	}
}

static void compiler_gaps(const struct scenario *scenario, const struct change *goal,
			  struct gaps *gaps)
{
	gaps->applies = false;
	if (text_equal(goal->name, "cuda_toolkit")) {
		add_compiler_gaps(scenario, "CUDA", scenario->toolchain.nvcc.path, gaps);
	} else {
		add_compiler_gaps(scenario, "C", scenario->toolchain.c.path, gaps);
		add_compiler_gaps(scenario, "CXX", scenario->toolchain.cxx.path, gaps);
	}
}

static bool is_same_compiler(const struct scenario *scenario, const char *a, const char *b)
{
	const struct tool *tool = scenario_tool(scenario, a);

	return tool ? tool == scenario_tool(scenario, b) : text_equal(a, b) || path_same(a, b);
}

static void host_compiler_gaps(const struct scenario *scenario, const struct change *goal,
			       struct gaps *gaps)
{
	const char *chosen = scenario->toolchain.cuda_host.path;
	const struct generated *generated = scenario->world->generated;
	const struct compile_line *line = generated_most_common(generated, true);

	(void)goal;
	gaps->applies = chosen && line && line->host_compiler;
	if (gaps->applies && !is_same_compiler(scenario, line->host_compiler, chosen) &&
	    !path_is_folder(line->host_compiler))
		PUSH(scenario->arena, gaps,
		     (struct gap){ NULL, line->host_compiler, "CUDA_HOST", 1, true,
				   arena_printf(scenario->arena, "nvcc is given %s",
						line->host_compiler) });
}

static void sought_flag_gaps(const struct scenario *scenario, const struct change *goal,
			     struct gaps *gaps)
{
	const struct generated *generated = scenario->world->generated;

	FOR_EACH(const struct build_target, target, generated->targets) {
		struct gap gap = { target, goal->name, .is_certain = true };

		FOR_EACH(const struct compiled_file, file, *target) {
			if (generated_line(generated, file)->has_sought_flag) {
				gap.language = generated_line(generated, file)->language;
				gap.weight++;
			}
		}
		gap.text = arena_printf(scenario->arena, "%s, in %ld of %zu file%s",
					*target->name ? target->name : "the build", gap.weight,
					target->count, plural(target->count));
		if (gap.weight)
			PUSH(scenario->arena, gaps, gap);
	}
}

/* In the order in which they are met: meeting one may undo a later one, but not an earlier one. */
static const struct kind {
	const char *name;
	void (*find_gaps)(const struct scenario *scenario, const struct change *goal,
			  struct gaps *gaps);
} kinds[] = {
	{ "compiler", compiler_gaps },     { "cuda", cuda_gaps },
	{ "cuda_toolkit", compiler_gaps }, { "cuda_host_compiler", host_compiler_gaps },
	{ "cuda_archs", archs_gaps },      { "cpu", cpu_gaps },
};

struct changes goals_among(struct arena *arena, struct changes wishes)
{
	struct changes goals = { 0 };

	FOR_EACH_ROW(const struct kind, kind, kinds) {
		const struct change *wish = changes_find(&wishes, SCOPE_SETTING, kind->name);

		if (wish && wish->value)
			PUSH(arena, &goals, change_copy(arena, wish));
	}
	return goals;
}

static const char *sub_builds_note(struct arena *arena, const struct generated *generated)
{
	struct strings names = { 0 };

	FOR_EACH(const struct sub_build, sub_build, generated->sub_builds)
		if (sub_build->is_reached)
			PUSH(arena, &names, sub_build->name);
	return names.count ? arena_printf(arena,
					  "the commands of %s are generated only during the build",
					  strings_in_words(arena, names, 3))
			   : NULL;
}

struct gaps goal_gaps(const struct scenario *scenario, const struct change *goal)
{
	const struct generated *generated = scenario->world->generated;
	struct gaps gaps = { .applies = true };

	if (!generated || !generated->file || generated->stale)
		return (struct gaps){ .applies = true,
				      .unchecked =
					      "the generated commands are missing or out of date" };
	if (is_flag(goal->name))
		sought_flag_gaps(scenario, goal, &gaps);
	FOR_EACH_ROW(const struct kind, kind, kinds)
		if (text_equal(kind->name, goal->name))
			kind->find_gaps(scenario, goal, &gaps);

	const char *hidden = sub_builds_note(scenario->arena, generated);

	if (hidden && (gaps.applies || !generated->files)) {
		gaps.count = generated->files ? gaps.count : 0;
		gaps.unchecked = text_or(gaps.unchecked, hidden);
		gaps.applies = true;
	}
	return gaps;
}

/*
 * Matches a GPU flag as a script may spell it: sm_86 as 86 or 8.6, and a word such as native
 * unchanged.
 */
static const char *gpu_pattern(struct arena *arena, const char *flag)
{
	const char *number = text_after(flag, "sm_");

	if (number)
		return arena_printf(arena, "(?<![\\d.])%.*s\\.?%s(?![\\d.])",
				    (int)strlen(number) - 1, number, number + strlen(number) - 1);
	return *flag ? arena_printf(arena, "\\b%s\\b", regex_quoted(arena, strchr(flag, '=') + 1))
		     : "(?!)";
}

static struct sought_flag sought_for(const struct scenario *scenario, const struct change *goal,
				     const struct gap *gap)
{
	struct arena *arena = scenario->arena;
	const char *flags = arena_printf(arena, "CMAKE_%s_FLAGS", text_or(gap->language, "CXX"));
	const char *type =
		text_or(scenario->toolchain.configuration,
			text_or(config_option(&scenario->config, "CMAKE_BUILD_TYPE"), ""));
	struct sought_flag sought = { gap->target->name, gap->flag,
				      arena_printf(arena, "(?<![\\w-])%s(?![\\w.+=-])",
						   regex_quoted(arena, gap->flag)) };

	if (text_equal(goal->name, "cuda_archs")) {
		sought.pattern = gpu_pattern(arena, gap->flag);
		PUSH(arena, &sought.variables, "CMAKE_CUDA_ARCHITECTURES");
	}
	PUSH(arena, &sought.variables, "CUDA_NVCC_FLAGS");
	PUSH(arena, &sought.variables, flags);
	PUSH(arena, &sought.variables,
	     arena_printf(arena, "%s_%s", flags, text_upper(arena, type)));
	return sought;
}

struct origin gap_origin(const struct scenario *scenario, const struct trace *trace,
			 const struct change *goal, const struct gap *gap)
{
	struct arena *arena = scenario->arena;

	if (text_equal(goal->name, "cuda"))
		return origin_of_calls(arena, trace, CUDA_CALLS);
	if (!is_flag(goal->name) && !text_is_one_of(goal->name, "cpu cuda_archs"))
		return origin_of_variable(arena, trace, gap->target ? gap->target->name : NULL,
					  arena_printf(arena, "CMAKE_%s_COMPILER", gap->language));

	struct sought_flag sought = sought_for(scenario, goal, gap);

	return origin_of_flag(arena, trace, &sought);
}

void goal_results_add(struct arena *arena, struct goal_results *results, const struct change *goal,
		      const struct gaps *gaps, const char *why)
{
	struct goal_result result = { goal->name, goal->value, YES, .is_fix = goal->implied };

	if (gaps->count || gaps->unchecked) {
		result.met = gaps->count && gaps->items[0].is_certain ? NO : UNKNOWN;
		result.why = arena_strdup(
			arena, text_or(why, gaps->count ? gaps->items[0].text : gaps->unchecked));
	}
	if (gaps->applies)
		PUSH(arena, results, result);
}

struct goal_results goals_check(const struct scenario *scenario, struct changes goals)
{
	struct goal_results results = { 0 };

	FOR_EACH(const struct change, goal, goals) {
		struct gaps gaps = goal_gaps(scenario, goal);

		goal_results_add(scenario->arena, &results, goal, &gaps, NULL);
	}
	return results;
}
