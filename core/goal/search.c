#include "core/goal/search.h"

#include "core/goal/loss.h"
#include "core/goal/proposals.h"
#include "core/goal/source_files.h"
#include "core/machine/spelling.h"
#include "core/model/flag.h"

/* So that one flag that is hard to remove does not use up all the trials. */
enum { MOST_TRIALS_FOR_A_GAP = 8 };

/* The work on one gap. */
struct attempt {
	struct search *search;
	struct arena *arena;
	const struct change *goal;
	const struct gaps *gaps;
	const struct gap *gap;
	struct origin origin;
	const struct regex *expendable;
	struct source_files source_files;
	struct strings tried;
	const char *too_costly; /* describes a change that works but loses too much; or NULL */
};

struct trial {
	struct changes changes;
	struct configured configured;
	struct loss loss;
	bool helps;     /* the gap is smaller, and the build is still worth having */
	bool adds_gaps; /* other faulty flags appear instead */
};

/*
 * The total weight of the gaps. For the cpu goal only the gaps of this flag count, because CPU
 * flags are independent. A list of GPU architectures is replaced as a whole.
 */
static long weight_of(const struct attempt *attempt, const struct gaps *gaps, const char *flag)
{
	bool by_flag = text_equal(attempt->goal->name, "cpu");
	long weight = 0;

	FOR_EACH(const struct gap, gap, *gaps)
		if (!by_flag ||
		    (text_equal(gap->flag, flag) && (gap->is_certain || !attempt->gap->is_certain)))
			weight += gap->weight;
	return weight;
}

/*
 * Whether the gap has shrunk. If the target still has the flag, merely compiling fewer files does
 * not count.
 */
static bool is_narrower(const struct attempt *attempt, const struct gaps *left, long files_lost)
{
	const struct gap *own = attempt->gap;
	long gain =
		weight_of(attempt, attempt->gaps, own->flag) - weight_of(attempt, left, own->flag);

	FOR_EACH(const struct gap, gap, *left)
		if (gap->target && own->target &&
		    text_equal(gap->target->name, own->target->name) &&
		    text_equal(gap->flag, own->flag))
			return gain > files_lost;
	return gain > 0;
}

static void evaluate_trial(struct attempt *attempt, struct trial *trial)
{
	const struct scenario *scenario = &trial->configured.scenario;
	struct gaps left = goal_gaps(scenario, attempt->goal);

	trial->loss = loss_between(attempt->arena, attempt->search->now.scenario.world->generated,
				   scenario->world->generated, attempt->expendable);

	/* Turning CUDA off is expected to lose everything that needs CUDA. */
	if (text_equal(attempt->goal->name, "cuda") && !value_is_true(attempt->goal->value))
		trial->loss =
			(struct loss){ .is_unacceptable = !scenario->world->generated->files };

	/* Other GPU architectures are expected to compile another set of kernels. */
	if (text_equal(attempt->goal->name, "cuda_archs") && trial->loss.is_only_files)
		trial->loss = (struct loss){ 0 };

	bool works = left.applies && is_narrower(attempt, &left, trial->loss.amount);

	trial->helps = works && !trial->loss.is_unacceptable &&
		       (attempt->gap->is_certain || !trial->loss.amount);
	if (works && !trial->helps && trial->loss.text && !attempt->too_costly)
		attempt->too_costly =
			arena_printf(attempt->arena, "%s would change that, but then %s",
				     *LAST(attempt->tried), trial->loss.text);
	FOR_EACH(const struct gap, gap, left)
		trial->adds_gaps |=
			gap->is_certain && !weight_of(attempt, attempt->gaps, gap->flag);
}

static const char *describe_trial(struct arena *arena, const struct trial *trial)
{
	if (!trial->loss.text)
		return trial->helps ? "that helps" : "that does not help";
	return arena_printf(arena, "%s %s",
			    trial->helps ? "that helps, but" : "no:", trial->loss.text);
}

static struct trial run_trial(struct attempt *attempt, struct changes changes)
{
	struct search *search = attempt->search;
	struct arena *arena = attempt->arena;
	struct scenario wanted =
		scenario_with(search->base, changes_merge(arena, search->found, changes));
	struct trial trial = { changes };
	struct error error;

	PUSH(arena, &attempt->tried, changes_text(arena, changes));
	scratch_report(search->scratch, arena_printf(arena, "trial %d of at most %d: %s",
						     search->scratch->trials + 1, MOST_TRIALS,
						     *LAST(attempt->tried)));
	wanted.config.changes_cpu_flags =
		search->changes_cpu_flags || text_equal(attempt->goal->name, "cpu");

	bool configures = scratch_configure(search->scratch, &wanted, &trial.configured, &error);

	search->scratch->trials++;
	source_files_restore(arena, &attempt->source_files);
	if (!configures && scratch_limit(arena, search->scratch))
		return trial;
	if (configures)
		evaluate_trial(attempt, &trial);
	scratch_report(search->scratch,
		       arena_printf(arena, "  %s",
				    configures ? describe_trial(arena, &trial)
				    : trial.configured.scenario.world ? "no: the configure fails"
								      : error.message));
	return trial;
}

static bool is_better(const struct trial *trial, const struct trial *best)
{
	if (!trial->helps || !best->helps)
		return trial->helps;
	if (trial->loss.amount != best->loss.amount)
		return trial->loss.amount < best->loss.amount;
	return best->adds_gaps && !trial->adds_gaps;
}

/*
 * A fix that loses nothing ends the trials. If it adds other gaps, the remaining values of the same
 * entry are tried first.
 */
static bool is_good_enough(const struct trial *best, const struct changes *next)
{
	return best->helps && !best->loss.amount &&
	       (!best->adds_gaps || !text_equal(best->changes.items[0].name, next->items[0].name));
}

static struct trial best_trial(struct attempt *attempt, const struct trace *trace)
{
	struct search *search = attempt->search;
	struct aim aim = { &search->now.scenario,
			   trace,
			   attempt->goal,
			   attempt->gap,
			   &attempt->origin,
			   text_equal(attempt->goal->name, "cpu")
				   ? goal_cpu(&search->now.scenario, attempt->goal)
				   : *search->now.scenario.cpu };
	struct proposals proposals =
		proposals_for(&aim, changes_merge(attempt->arena, search->settled, search->found));
	struct trial best = { 0 };

	if (text_equal(attempt->goal->name, "cpu"))
		attempt->expendable = spelling_beyond(attempt->arena, &aim.cpu);
	FOR_EACH(const struct changes, changes, proposals) {
		if (is_good_enough(&best, changes) ||
		    attempt->tried.count == MOST_TRIALS_FOR_A_GAP ||
		    scratch_limit(attempt->arena, search->scratch))
			break;

		struct trial trial = run_trial(attempt, *changes);

		if (is_better(&trial, &best))
			best = trial;
	}
	return best;
}

static const char *gap_with_place(const struct attempt *attempt)
{
	const struct origin *origin = &attempt->origin;

	if (!origin->place)
		return attempt->gap->text;
	return arena_printf(attempt->arena, "%s: %s%s%s", origin->place, attempt->gap->text,
			    origin->source_place ? ", as written at " : "",
			    text_or(origin->source_place, ""));
}

static const char *why_not_closed(const struct attempt *attempt)
{
	struct arena *arena = attempt->arena;
	const char *limit = scratch_limit(arena, attempt->search->scratch);

	if (limit)
		return arena_printf(arena, "%s; %s", gap_with_place(attempt), limit);
	if (attempt->too_costly)
		return arena_printf(arena, "%s; %s", gap_with_place(attempt), attempt->too_costly);
	if (attempt->tried.count)
		return arena_printf(arena, "%s; %zu trial%s found no option that changes that",
				    gap_with_place(attempt), attempt->tried.count,
				    plural(attempt->tried.count));
	return arena_printf(arena, "%s; no option was found that controls that",
			    gap_with_place(attempt));
}

static void adopt(struct attempt *attempt, const struct trial *trial)
{
	struct search *search = attempt->search;
	struct arena *arena = attempt->arena;
	const char *what =
		is_flag(attempt->goal->name) || text_equal(attempt->goal->name, "cpu")
			? arena_printf(arena, "removes %s", attempt->gap->flag)
			: arena_printf(arena, "helps to meet the setting %s", attempt->goal->name);

	PUSH(arena, &search->reasons,
	     arena_printf(arena, "%s %s (%s)%s%s", changes_text(arena, trial->changes), what,
			  text_or(attempt->origin.place, "from the cache"),
			  trial->loss.text ? ", but " : "", text_or(trial->loss.text, "")));
	search->found = changes_merge(arena, search->found, trial->changes);
	search->changes_cpu_flags |= text_equal(attempt->goal->name, "cpu");
	search->now = trial->configured;
}

/* Tries to shrink the first gap. Returns NULL on success, or the reason for the failure. */
static const char *narrow(struct search *search, const struct change *goal, struct gaps *gaps)
{
	struct attempt attempt = { search, search->base->arena, goal, gaps, gaps->items };
	const struct trace *trace = configured_trace(&search->now);

	if (!trace)
		return arena_printf(attempt.arena,
				    "%s; the line that causes it could not be traced: %s",
				    attempt.gap->text, search->now.untraced);
	attempt.source_files = source_files_save(attempt.arena, trace);
	attempt.origin = gap_origin(&search->now.scenario, trace, goal, attempt.gap);

	/* The goal does not apply to a project that has no CUDA code to enable. */
	if (text_equal(goal->name, "cuda") && value_is_true(goal->value) && !attempt.origin.place) {
		gaps->applies = false;
		return "the project has no CUDA code";
	}
	scratch_report(search->scratch,
		       arena_printf(attempt.arena, "%s: %s",
				    is_flag(goal->name) ? "to remove it" : goal->name,
				    gap_with_place(&attempt)));

	struct trial best = best_trial(&attempt, trace);

	if (!best.helps)
		return why_not_closed(&attempt);
	adopt(&attempt, &best);
	return NULL;
}

void search_meet(struct search *search, const struct change *goal)
{
	struct search start = *search;
	struct gaps gaps = goal_gaps(&search->now.scenario, goal);
	const char *why = NULL;

	while (gaps.count && !why) {
		why = narrow(search, goal, &gaps);
		if (!why)
			gaps = goal_gaps(&search->now.scenario, goal);
	}
	if (gaps.count && gaps.items[0].is_certain && search->found.count > start.found.count) {
		why = arena_printf(search->base->arena, "%s, but then %s",
				   search->reasons.items[start.reasons.count], why);
		search->now = start.now;
		search->found = start.found;
		search->changes_cpu_flags = start.changes_cpu_flags;
		search->reasons.count = start.reasons.count;
	}
	goal_results_add(search->base->arena, &search->results, goal, &gaps, why);
}
