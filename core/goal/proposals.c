#include "core/goal/proposals.h"

#include <string.h>

#include "core/machine/spelling.h"
#include "core/model/flag.h"

/*
 * Proposals are tried in order of rank, lowest first. The rank is the entry's distance in the
 * slice, plus one of these adjustments.
 */
enum {
	RELATES_TO_GOAL = -20,
	NAMES_THE_FAULT = -10,
	ADDS_SOMETHING = 3,     /* the switch is turned on, and its name does not say what for */
	LOSES_A_FEATURE = 4,    /* the switch turns off a feature that the CPU has */
	IS_A_CHECK = 12,        /* the change falsifies the cached result of a compiler check */
	NEAREST_CHECK = 2,      /* beyond this distance a check is about something else */
	OUTSIDE_THE_SLICE = 16, /* the distance of a switch that was found only by its name */
	NOT_WORTH_TRYING = 1000,
};

enum { SINGLES_BEFORE_A_PAIR = 4 };

#define NEGATION "(?i)(^|_)(NO|DISABLE|DEACTIVATE|WITHOUT|SKIP)_?"

struct ranked {
	struct changes changes;
	int rank;
	size_t order;
};

struct proposer {
	const struct aim *aim;
	struct arena *arena;
	struct changes settled;
	ARRAY_OF(struct ranked);
};

static struct change change_of(const struct control *control, const char *value)
{
	return (struct change){ .name = control->name,
				.value = value,
				.type = control->option ? TYPE_NONE : TYPE_STRING,
				.implied = true };
}

static void propose(struct proposer *proposer, int rank, struct change change, const char *partner,
		    const char *partner_value)
{
	struct ranked ranked = { .rank = rank, .order = proposer->count };

	PUSH(proposer->arena, &ranked.changes, change);
	if (partner)
		PUSH(proposer->arena, &ranked.changes,
		     (struct change){ .name = partner, .value = partner_value, .implied = true });
	if (rank < NOT_WORTH_TRYING && !changes_find(&proposer->settled, SCOPE_OPTION, partner))
		PUSH(proposer->arena, proposer, ranked);
}

static bool is_for_cpu(const struct aim *aim)
{
	return text_equal(aim->goal->name, "cpu") || is_flag(aim->goal->name);
}

/* Whether a name ends with the number of a wanted GPU architecture, as ARCH_AMPERE86 does. */
static bool names_a_wanted_gpu(const struct aim *aim, const char *name)
{
	struct cuda_archs wanted = goal_archs(aim->scenario, aim->goal);

	FOR_EACH(const struct cuda_arch, arch, wanted)
		if (regex_find(aim->scenario->arena,
			       arena_printf(aim->scenario->arena, "\\D%d$", arch->capability),
			       name))
			return true;
	return false;
}

/*
 * How good a replacement the switch is for another that shares its first `stem` characters; 0 if it
 * is none.
 */
static int rate_partner(const struct aim *aim, const char *name, size_t stem)
{
	struct arena *arena = aim->scenario->arena;
	const struct regex *usable =
		aim->cpu.isa ? spelling_of(arena, aim->cpu.isa, aim->cpu.has) : NULL;
	struct match match;

	if (text_equal(aim->goal->name, "cuda_archs"))
		return names_a_wanted_gpu(aim, name);
	if (!is_for_cpu(aim) || !regex_search(usable, name, 0, &match) || match.start[0] != stem)
		return 0;
	return rate_name(aim, name);
}

/* The switch to turn on as this one goes off, such as USE_AVX for USE_AVX2; or NULL. */
static const char *partner_of(const struct aim *aim, const char *name)
{
	struct arena *arena = aim->scenario->arena;
	const char *underscore = strrchr(name, '_');
	size_t stem = underscore ? (size_t)(underscore - name) + 1 : 0;
	const struct option *best = NULL;
	struct match match;
	int highest = 0;

	if (aim->cpu.isa && regex_search(spelling_beyond(arena, &aim->cpu), name, 0, &match))
		stem = match.start[0];
	FOR_EACH(const struct option, option, aim->scenario->config.store->options) {
		int rating = option->type == TYPE_BOOL && strncmp(option->name, name, stem) == 0 &&
					     !text_equal(option->name, name)
				     ? rate_partner(aim, option->name, stem)
				     : 0;

		if (rating > highest) {
			best = option;
			highest = rating;
		}
	}
	return best && !value_is_true(best->value) ? best->name : NULL;
}

/* As USE_NATIVE does for -march=native, and WITH_AVX2 for -mavx2. */
static bool names_the_flag(const char *name, const char *flag)
{
	const char *value = strchr(flag, '=');

	return text_starts(flag, "-m") && flag[2] &&
	       text_contains_nocase(name, value ? value + 1 : flag + 2);
}

static int rank_cpu_switch(const struct aim *aim, const char *name, bool enables)
{
	int rating = rate_name(aim, name);

	if (rating < 0 || names_the_flag(name, aim->gap->flag))
		return enables ? NOT_WORTH_TRYING : NAMES_THE_FAULT;
	if (rating > 0)
		return enables ? -rating / 2 : LOSES_A_FEATURE;
	return enables ? ADDS_SOMETHING : 0;
}

/* `enables` is whether flipping the switch turns on the thing that its name refers to. */
static int rank_switch(const struct aim *aim, const char *name, bool enables)
{
	struct arena *arena = aim->scenario->arena;

	if (is_for_cpu(aim))
		return rank_cpu_switch(aim, name, enables);
	if (text_equal(aim->goal->name, "cuda") && regex_find(arena, "(?i)CUDA|GPU|NVIDIA", name))
		return enables == value_is_true(aim->goal->value) ? NAMES_THE_FAULT
								  : NOT_WORTH_TRYING;
	if (text_equal(aim->goal->name, "cuda_archs") && regex_find(arena, "\\D\\d{2,3}$", name))
		return enables == names_a_wanted_gpu(aim, name) ? NAMES_THE_FAULT
								: NOT_WORTH_TRYING;
	return LOSES_A_FEATURE;
}

static void propose_flip(struct proposer *proposer, const struct control *control)
{
	const char *now = control->value;
	bool is_on = value_is_true(now), is_number = text_is_one_of(now, "0 1");
	bool is_negated = regex_find(proposer->arena, NEGATION, control->name) != NULL;
	struct change flip = change_of(control, is_number ? (is_on ? "0" : "1")
						: is_on   ? "OFF"
							  : "ON");
	int rank =
		control->distance + rank_switch(proposer->aim, control->name, is_on == is_negated);
	const char *partner =
		is_on && !is_negated ? partner_of(proposer->aim, control->name) : NULL;

	if (partner)
		propose(proposer, rank, flip, partner, "ON");
	propose(proposer, rank, flip, NULL, NULL);
}

/*
 * If a project adds a flag whenever the compiler accepts it, the cached result of that check is the
 * only way to turn it off.
 */
static bool is_check_of_the_flag(const struct aim *aim, const struct control *control)
{
	return is_for_cpu(aim) && control->distance <= NEAREST_CHECK &&
	       control->option->type == TYPE_INTERNAL &&
	       text_starts(control->option->help, "Test ") && value_is_true(control->option->value);
}

static void propose_for(struct proposer *proposer, const struct control *control)
{
	const struct option *option = control->option;

	if (changes_find(&proposer->settled, SCOPE_OPTION, control->name))
		return;
	if (option && is_check_of_the_flag(proposer->aim, control))
		propose(proposer, control->distance + IS_A_CHECK, change_of(control, "OFF"), NULL,
			NULL);
	if (option && !type_is_editable(option->type))
		return;

	struct strings values = values_for(proposer->aim, control);
	int rank =
		control->distance + (values.count && control_relates_to_goal(proposer->aim, control)
					     ? RELATES_TO_GOAL
					     : 0);

	FOR_EACH_STRING(value, values)
		propose(proposer, rank, change_of(control, value), NULL, NULL);
	if (control_is_switch(control) && !text_starts(control->name, "CMAKE_") &&
	    (option || is_for_cpu(proposer->aim)))
		propose_flip(proposer, control);
}

/*
 * Proposes the switches that are named after the flag. The slice may have missed them, because it
 * cannot follow a value through a property or a file.
 */
static void propose_by_name(struct proposer *proposer)
{
	const struct aim *aim = proposer->aim;
	struct index controlling = { 0 };

	FOR_EACH(const struct control, control, aim->origin->controls)
		index_add(proposer->arena, &controlling, control->name);
	FOR_EACH(const struct option, option, aim->scenario->config.store->options)
		if (option->type == TYPE_BOOL && names_the_flag(option->name, aim->gap->flag) &&
		    !index_has(&controlling, option->name))
			propose_for(proposer,
				    &(struct control){ option->name, option, OUTSIDE_THE_SLICE,
						       option->value });
}

static int by_rank(const void *a, const void *b)
{
	const struct ranked *left = a, *right = b;

	if (left->rank != right->rank)
		return left->rank - right->rank;
	return left->order < right->order ? -1 : left->order > right->order;
}

/*
 * Combines the best proposals for two different entries. That is needed if either entry alone adds
 * the flag, as under if(A OR B).
 */
static struct changes best_two(const struct proposer *proposer)
{
	FOR_EACH(const struct ranked, ranked, *proposer)
		if (!changes_find(&proposer->items[0].changes, SCOPE_OPTION,
				  ranked->changes.items[0].name))
			return changes_merge(proposer->arena, proposer->items[0].changes,
					     ranked->changes);
	return (struct changes){ 0 };
}

struct proposals proposals_for(const struct aim *aim, struct changes settled)
{
	struct proposer proposer = { aim, aim->scenario->arena, settled };
	struct proposals proposals = { 0 };

	FOR_EACH(const struct control, control, aim->origin->controls)
		propose_for(&proposer, control);
	propose_by_name(&proposer);
	SORT(&proposer, by_rank);

	struct changes pair = best_two(&proposer);
	size_t singles =
		proposer.count < SINGLES_BEFORE_A_PAIR ? proposer.count : SINGLES_BEFORE_A_PAIR;

	FOR_EACH(const struct ranked, ranked, proposer) {
		PUSH(proposer.arena, &proposals, ranked->changes);
		if (pair.count && proposals.count == singles)
			PUSH(proposer.arena, &proposals, pair);
	}
	return proposals;
}
