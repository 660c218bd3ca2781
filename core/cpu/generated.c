#include "core/cpu/generated.h"

#include "core/machine/spelling.h"
#include "core/project/project.h"
#include "core/toolchain/flags.h"

#define HARD_FAULTS (FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN)

struct unfit_finder {
	const struct scenario *scenario;
	const struct generated *generated;
	struct bad_flags *bad_by_line; /* by compile line */
	const struct regex *beyond;    /* names of instruction sets that the CPU lacks */
	/* The sources that are compiled with no faulty flag. `plain_in` has the target of each. */
	struct index plain;
	struct {
		ARRAY_OF(const struct build_target *);
	} plain_in;
	bool **users; /* by target: the cached result of target_users() */
	struct unfit_list list;
};

static struct bad_flags check_line(const struct scenario *scenario, const struct cpu *cpu,
				   const struct compile_line *line, struct strings except)
{
	struct bad_flags hard = flags_find_bad_in_line(
		scenario, cpu, line->cpu_flags,
		line->is_custom ? FAULT_BEYOND | FAULT_NATIVE : HARD_FAULTS, except);

	return hard.flags.count
		       ? hard
		       : flags_find_bad_in_line(scenario, cpu, line->cpu_flags, FAULT_SOFT, except);
}

static const bool *users_of(const struct unfit_finder *finder, const struct build_target *target)
{
	bool **users = &finder->users[target - finder->generated->targets.items];

	if (!*users)
		*users = target_users(finder->scenario->arena, finder->generated, target);
	return *users;
}

/*
 * Whether the same program also has the source compiled without faulty flags. A copy in another
 * program, such as a unit test, cannot serve as a run-time fallback.
 */
static bool has_plain_copy_in_program(const struct unfit_finder *finder,
				      const struct build_target *target, const char *source)
{
	FOR_EACH_POSITION(at, &finder->plain, source) {
		const bool *own = users_of(finder, target),
			   *other = users_of(finder, finder->plain_in.items[at]);

		for (size_t i = 0; i < finder->generated->targets.count; i++)
			if (own[i] && other[i])
				return true;
	}
	return false;
}

/* Whether the name mentions an instruction set that the CPU lacks, unless negated: core_no_avx2. */
static bool names_a_kernel(const struct unfit_finder *finder, const char *name)
{
	struct arena *arena = finder->scenario->arena;
	struct match match;

	return regex_search(finder->beyond, name, 0, &match) &&
	       !regex_find(arena, "(?i)(?:^|[^a-z])(?:no|non|not|without)[-_]?$",
			   arena_copy(arena, name, match.start[0]));
}

/*
 * Whether the file is a kernel chosen at run time. A kernel is never compiled for `native`, and the
 * build must have some plain code that chooses it.
 */
static bool is_kernel(const struct unfit_finder *finder, const struct build_target *target,
		      const struct compiled_file *file)
{
	if ((finder->bad_by_line[file->line].faults & FAULT_NATIVE) || !finder->plain.count)
		return false;
	return names_a_kernel(finder, target->name) || names_a_kernel(finder, file->source) ||
	       has_plain_copy_in_program(finder, target, file->source);
}

static void add_file(struct unfit_finder *finder, size_t first, const struct build_target *target,
		     const struct compiled_file *file)
{
	const struct compile_line *line = generated_line(finder->generated, file);
	size_t at = first;

	while (at < finder->list.count && finder->list.items[at].line != line)
		at++;
	if (at == finder->list.count)
		PUSH(finder->scenario->arena, &finder->list,
		     (struct unfit_files){ .target = target,
					   .line = line,
					   .bad = finder->bad_by_line[file->line],
					   .source = file->source });
	finder->list.items[at].files++;
}

/*
 * Unfit files may be kernels if they are at most half of their target, or are in an object library
 * and their flags are on a minority of the build's files.
 */
static enum unfit_kind kind_of(const struct unfit_finder *finder, const struct unfit_files *unfit,
			       long unfit_in_target)
{
	const struct build_target *target = unfit->target;
	bool is_singled_out =
		unfit_in_target * 2 <= (long)target->count ||
		(!target->is_linked && unfit->line->files * 2 < finder->generated->files);

	if (unfit->bad.faults == FAULT_SOFT)
		return UNFIT_INTRINSICS;
	return is_singled_out && !(unfit->bad.faults & FAULT_NATIVE) ? UNFIT_DOUBTFUL
								     : UNFIT_CERTAIN;
}

/*
 * Doubtful files count as kernels if the project file says that the project picks its code at run
 * time.
 */
static void classify_unfit(struct unfit_finder *finder, size_t first, long unfit_in_target)
{
	struct unfit_list *list = &finder->list;
	size_t kept = first;

	for (size_t at = first; at < list->count; at++) {
		struct unfit_files unfit = list->items[at];

		unfit.kind = kind_of(finder, &unfit, unfit_in_target);
		if (unfit.kind == UNFIT_DOUBTFUL && finder->scenario->world->project->dispatches)
			list->kernels += unfit.files;
		else if (unfit.kind == UNFIT_DOUBTFUL && !*unfit.target->name)
			list->without_target += unfit.files;
		else
			list->items[kept++] = unfit;
	}
	list->count = kept;
}

static void check_target(struct unfit_finder *finder, const struct build_target *target)
{
	size_t first = finder->list.count;
	long unfit = 0;

	FOR_EACH(const struct compiled_file, file, *target) {
		if (!finder->bad_by_line[file->line].flags.count)
			continue;
		if (is_kernel(finder, target, file)) {
			finder->list.kernels++;
		} else {
			add_file(finder, first, target, file);
			unfit++;
		}
	}
	classify_unfit(finder, first, unfit);
}

/*
 * Matches the names of the instruction sets that the CPU lacks. If the compiler is for another
 * architecture, that is every instruction set of that architecture.
 */
static const struct regex *names_beyond(const struct scenario *scenario, const struct cpu *cpu)
{
	const struct isa *built =
		isas_find(&scenario->world->tables->isas, scenario_build_arch(scenario));

	return spelling_beyond(scenario->arena,
			       built && built != cpu->isa ? &(struct cpu){ .isa = built } : cpu);
}

struct unfit_list unfit_find(const struct scenario *scenario, const struct generated *generated,
			     const struct cpu *cpu, struct strings except)
{
	struct arena *arena = scenario->arena;
	struct unfit_finder finder = { scenario, generated,
				       arena_alloc(arena, generated->lines.count *
								  sizeof(struct bad_flags)) };
	bool has_fault = false;

	for (size_t i = 0; i < generated->lines.count; i++) {
		finder.bad_by_line[i] =
			check_line(scenario, cpu, &generated->lines.items[i], except);
		has_fault |= finder.bad_by_line[i].flags.count > 0;
	}
	if (!has_fault)
		return finder.list;
	finder.users = arena_alloc(arena, generated->targets.count * sizeof(bool *));
	finder.beyond = names_beyond(scenario, cpu);
	FOR_EACH(const struct build_target, target, generated->targets)
		FOR_EACH(const struct compiled_file, file, *target)
			if (!finder.bad_by_line[file->line].flags.count) {
				index_add(arena, &finder.plain, file->source);
				PUSH(arena, &finder.plain_in, target);
			}
	FOR_EACH(const struct build_target, target, generated->targets)
		check_target(&finder, target);
	return finder.list;
}

const char *unfit_describe(struct arena *arena, const struct unfit_list *list, enum unfit_kind kind)
{
	const struct unfit_files *first = NULL;
	struct strings names = { 0 };
	size_t files = 0;

	FOR_EACH(const struct unfit_files, unfit, *list) {
		if (unfit->kind != kind)
			continue;
		first = first ? first : unfit;
		files += (size_t)unfit->files;
		if (*unfit->target->name)
			PUSH(arena, &names, unfit->target->name);
	}
	names = strings_unique(arena, names);

	const char *what =
		first && files == 1 ? first->source : arena_printf(arena, "%zu files", files);

	return names.count ? arena_printf(arena, "%s of target%s %s", what, plural(names.count),
					  strings_in_words(arena, names, 3))
			   : what;
}

static struct strings words_of_options(const struct scenario *scenario)
{
	struct strings all = { 0 };

	FOR_EACH(const struct flag_group, group, *flag_groups_of(scenario)) {
		FOR_EACH(const struct flag_source, source, *group) {
			struct words words =
				words_for_host_compiler(scenario->arena, source->value);

			FOR_EACH(const struct word, word, words)
				PUSH(scenario->arena, &all, word->text);
		}
	}
	return all;
}

const struct unfit_list *generated_unfit(const struct scenario *scenario)
{
	struct memos *memos = scenario->world->memos;
	void **slot = memo_slot(memos, "unfit files");
	struct config config = scenario->config;

	if (*slot)
		return *slot;
	config.staged = (struct changes){ 0 };

	struct scenario written = scenario_new(memos->arena, scenario->world, &config);
	struct unfit_list *list = *slot = ARENA_NEW(memos->arena, struct unfit_list);

	if (cpu_features_are_known(written.cpu))
		*list = unfit_find(&written, written.world->generated, written.cpu,
				   words_of_options(&written));
	return list;
}

/*
 * Only the most common line is checked: projects test the compiler before they add a kernel's
 * flags, but seldom before they add general ones.
 */
struct bad_flags generated_refused(const struct scenario *scenario,
				   const struct generated *generated)
{
	const struct compile_line *usual = generated_most_common(generated, false);

	return flags_find_bad_in_line(scenario, scenario->cpu, usual ? usual->cpu_flags : "",
				      FAULT_UNKNOWN | FAULT_ASSEMBLER, words_of_options(scenario));
}
