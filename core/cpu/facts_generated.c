/* Facts about the CPU flags in the generated commands. */
#include "core/cpu/generated.h"
#include "core/rules/fact.h"

/* The faulty flags of one kind, and the files that get them. */
struct faulty {
	struct bad_flags bad;
	const char *where;
};

static struct faulty faulty_flags(const struct scenario *scenario, enum unfit_kind kind)
{
	const struct generated *generated = generated_current(scenario);
	struct faulty faulty = { .bad.known = generated && cpu_features_are_known(scenario->cpu) };

	if (!faulty.bad.known)
		return faulty;

	const struct unfit_list *list = generated_unfit(scenario);

	FOR_EACH(const struct unfit_files, unfit, *list) {
		if (unfit->kind != kind)
			continue;
		FOR_EACH_STRING(flag, unfit->bad.flags)
			strings_add_once(scenario->arena, &faulty.bad.flags, flag);
		faulty.bad.faults |= unfit->bad.faults;
		faulty.bad.missing = features_or(faulty.bad.missing, unfit->bad.missing);
	}
	faulty.where = unfit_describe(scenario->arena, list, kind);
	if (faulty.bad.flags.count)
		return faulty;
	if (kind == UNFIT_CERTAIN)
		faulty = (struct faulty){ generated_refused(scenario, generated),
					  "most of its files" };
	faulty.bad.known = kind != UNFIT_DOUBTFUL || !list->without_target;
	return faulty;
}

static struct value flags_of(const struct scenario *scenario, enum unfit_kind kind)
{
	struct bad_flags bad = faulty_flags(scenario, kind).bad;

	return bad.known ? value_list(scenario->arena, bad.flags, scenario->world->generated->file)
			 : (struct value){ 0 };
}

static struct value needs_of(const struct scenario *scenario, enum unfit_kind kind)
{
	struct bad_flags bad = faulty_flags(scenario, kind).bad;

	return value_text(bad.known ? bad_flags_need(scenario->arena, scenario->cpu, bad) : NULL,
			  NULL);
}

static struct value beyond(const struct scenario *scenario)
{
	return flags_of(scenario, UNFIT_CERTAIN);
}

static struct value beyond_needs(const struct scenario *scenario)
{
	return needs_of(scenario, UNFIT_CERTAIN);
}

static struct value beyond_where(const struct scenario *scenario)
{
	return value_text(faulty_flags(scenario, UNFIT_CERTAIN).where, NULL);
}

static struct value doubtful(const struct scenario *scenario)
{
	return flags_of(scenario, UNFIT_DOUBTFUL);
}

static struct value doubtful_needs(const struct scenario *scenario)
{
	return needs_of(scenario, UNFIT_DOUBTFUL);
}

static struct value doubtful_where(const struct scenario *scenario)
{
	return value_text(faulty_flags(scenario, UNFIT_DOUBTFUL).where, NULL);
}

static struct value intrinsics(const struct scenario *scenario)
{
	return flags_of(scenario, UNFIT_INTRINSICS);
}

static struct value intrinsics_needs(const struct scenario *scenario)
{
	return needs_of(scenario, UNFIT_INTRINSICS);
}

static struct value intrinsics_where(const struct scenario *scenario)
{
	return value_text(faulty_flags(scenario, UNFIT_INTRINSICS).where, NULL);
}

const struct fact generated_facts[] = {
	{ "generated.beyond_cpu", FACT_LIST, beyond,
	  "Flags that the project adds to ordinary code and that the CPU does not support" },
	{ "generated.needs", FACT_TEXT, beyond_needs,
	  "What the flags in generated.beyond_cpu need that is missing" },
	{ "generated.where", FACT_TEXT, beyond_where,
	  "The files and build targets that get the flags in generated.beyond_cpu",
	  .is_internal = true },
	{ "generated.doubtful", FACT_LIST, doubtful,
	  "Flags that the CPU does not support, on files that may be kernels chosen at run time",
	  .is_internal = true },
	{ "generated.doubtful_needs", FACT_TEXT, doubtful_needs,
	  "What the CPU lacks for the flags in generated.doubtful", .is_internal = true },
	{ "generated.doubtful_where", FACT_TEXT, doubtful_where,
	  "The files that get the flags in generated.doubtful", .is_internal = true },
	{ "generated.intrinsics", FACT_LIST, intrinsics,
	  "The project's flags that only allow intrinsics which the CPU lacks",
	  .is_internal = true },
	{ "generated.intrinsics_needs", FACT_TEXT, intrinsics_needs,
	  "What the CPU lacks for the flags in generated.intrinsics", .is_internal = true },
	{ "generated.intrinsics_where", FACT_TEXT, intrinsics_where,
	  "The files that get the flags in generated.intrinsics", .is_internal = true },
	{ 0 },
};
