#include "core/cpu/generated.h"

#include "core/machine/spelling.h"
#include "core/project/project.h"
#include "core/toolchain/flags.h"

#define HARD_FAULTS (FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN)

struct judge {
	const struct scenario *scenario;
	const struct generated *generated;
	struct bad_flags *bad_by_line; /* by compile line */
	const struct regex *beyond;    /* names of instruction sets that the CPU lacks */
	struct index plain; /* with `plain_in`: the sources that are compiled with no faulty flag */
	struct {
		ARRAY_OF(const struct target *);
	} plain_in;
	bool **users; /* by target, once target_users() has been asked */
	struct unfit_list fit;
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

static const bool *users_of(const struct judge *judge, const struct target *target)
{
	bool **users = &judge->users[target - judge->generated->targets.items];

	if (!*users)
		*users = target_users(judge->scenario->arena, judge->generated, target);
	return *users;
}

/* A plain copy in another program, such as a unit test, is nothing that this one can choose. */
static bool has_plain_copy_beside(const struct judge *judge, const struct target *target,
				  const char *source)
{
	FOR_EACH_POSITION(at, &judge->plain, source) {
		const bool *own = users_of(judge, target),
			   *other = users_of(judge, judge->plain_in.items[at]);

		for (size_t i = 0; i < judge->generated->targets.count; i++)
			if (own[i] && other[i])
				return true;
	}
	return false;
}

/* Whether the name has an instruction set that the CPU lacks, and not as in core_no_avx2. */
static bool names_a_kernel(const struct judge *judge, const char *name)
{
	struct arena *arena = judge->scenario->arena;
	struct match match;

	return regex_search(judge->beyond, name, 0, &match) &&
	       !regex_find(arena, "(?i)(?:^|[^a-z])(?:no|non|not|without)[-_]?$",
			   arena_copy(arena, name, match.start[0]));
}

/* No kernel is compiled for `native`, and choosing a kernel takes some plain code. */
static bool is_kernel(const struct judge *judge, const struct target *target,
		      const struct compiled_file *file)
{
	if ((judge->bad_by_line[file->line].faults & FAULT_NATIVE) || !judge->plain.count)
		return false;
	return names_a_kernel(judge, target->name) || names_a_kernel(judge, file->source) ||
	       has_plain_copy_beside(judge, target, file->source);
}

static void add_file(struct judge *judge, size_t first, const struct target *target,
		     const struct compiled_file *file)
{
	const struct compile_line *line = generated_line(judge->generated, file);
	size_t at = first;

	while (at < judge->fit.count && judge->fit.items[at].line != line)
		at++;
	if (at == judge->fit.count)
		PUSH(judge->scenario->arena, &judge->fit,
		     (struct unfit_files){ .target = target,
					   .line = line,
					   .bad = judge->bad_by_line[file->line],
					   .source = file->source });
	judge->fit.items[at].files++;
}

/* Files that are singled out for such flags, in a target or as an object library, may be kernels.
 */
static enum unfit_kind kind_of(const struct judge *judge, const struct unfit_files *unfit,
			       long unfit_in_target)
{
	const struct target *target = unfit->target;
	bool is_singled_out =
		unfit_in_target * 2 <= (long)target->count ||
		(!target->is_linked && unfit->line->files * 2 < judge->generated->files);

	if (unfit->bad.faults == FAULT_SOFT)
		return UNFIT_INTRINSICS;
	return is_singled_out && !(unfit->bad.faults & FAULT_NATIVE) ? UNFIT_DOUBTFUL
								     : UNFIT_CERTAIN;
}

/* A project file can say that the project picks its code at run time, which settles a doubt. */
static void sort_out(struct judge *judge, size_t first, long unfit_in_target)
{
	struct unfit_list *fit = &judge->fit;
	size_t kept = first;

	for (size_t at = first; at < fit->count; at++) {
		struct unfit_files unfit = fit->items[at];

		unfit.kind = kind_of(judge, &unfit, unfit_in_target);
		if (unfit.kind == UNFIT_DOUBTFUL && judge->scenario->world->project->dispatches)
			fit->kernels += unfit.files;
		else if (unfit.kind == UNFIT_DOUBTFUL && !*unfit.target->name)
			fit->without_target += unfit.files;
		else
			fit->items[kept++] = unfit;
	}
	fit->count = kept;
}

static void judge_target(struct judge *judge, const struct target *target)
{
	size_t first = judge->fit.count;
	long unfit = 0;

	FOR_EACH(const struct compiled_file, file, *target) {
		if (!judge->bad_by_line[file->line].flags.count)
			continue;
		if (is_kernel(judge, target, file)) {
			judge->fit.kernels++;
		} else {
			add_file(judge, first, target, file);
			unfit++;
		}
	}
	sort_out(judge, first, unfit);
}

/* With a compiler for another architecture than the CPU's, all of that one's kernels are beyond it.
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
	struct judge judge = { scenario, generated,
			       arena_alloc(arena,
					   generated->lines.count * sizeof(struct bad_flags)) };
	bool has_fault = false;

	for (size_t i = 0; i < generated->lines.count; i++) {
		judge.bad_by_line[i] =
			check_line(scenario, cpu, &generated->lines.items[i], except);
		has_fault |= judge.bad_by_line[i].flags.count > 0;
	}
	if (!has_fault)
		return judge.fit;
	judge.users = arena_alloc(arena, generated->targets.count * sizeof(bool *));
	judge.beyond = names_beyond(scenario, cpu);
	FOR_EACH(const struct target, target, generated->targets)
		FOR_EACH(const struct compiled_file, file, *target)
			if (!judge.bad_by_line[file->line].flags.count) {
				index_add(arena, &judge.plain, file->source);
				PUSH(arena, &judge.plain_in, target);
			}
	FOR_EACH(const struct target, target, generated->targets)
		judge_target(&judge, target);
	return judge.fit;
}

const char *unfit_describe(struct arena *arena, const struct unfit_list *fit, enum unfit_kind kind)
{
	const struct unfit_files *first = NULL;
	struct strings names = { 0 };
	size_t files = 0;

	FOR_EACH(const struct unfit_files, unfit, *fit) {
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
	struct unfit_list *fit = *slot = ARENA_NEW(memos->arena, struct unfit_list);

	if (cpu_features_are_known(written.cpu))
		*fit = unfit_find(&written, written.world->generated, written.cpu,
				  words_of_options(&written));
	return fit;
}

/* Projects test the compiler before they add a kernel's flags, and seldom before the general ones.
 */
struct bad_flags generated_refused(const struct scenario *scenario,
				   const struct generated *generated)
{
	const struct compile_line *usual = generated_commonest(generated, false);

	return flags_find_bad_in_line(scenario, scenario->cpu, usual ? usual->cpu_flags : "",
				      FAULT_UNKNOWN | FAULT_ASSEMBLER, words_of_options(scenario));
}
