#include "core/cpu/flags.h"

#include <string.h>

static size_t index_of(const struct isa *isa, const struct feature *feature)
{
	return (size_t)(feature - isa->features.items);
}

static const struct feature *find_feature(const struct isa *isa, const char *spelling,
					  bool enabling)
{
	FOR_EACH(const struct feature, feature, isa->features)
		if (strings_has(enabling ? feature->enabled_by : feature->disabled_by, spelling))
			return feature;
	return NULL;
}

static const struct feature *feature_of_flag(const struct isa *isa, const char *flag)
{
	const char *negated = text_after(flag, "-mno-");

	return isa->suffixes ? NULL : find_feature(isa, negated ? negated : flag + 2, !negated);
}

static bool knows_name(const struct isa *isa, const char *name)
{
	return isa_microarch(isa, name) || regex_matches(isa->names, name);
}

static bool knows_flag(const struct isa *isa, const char *flag)
{
	return feature_of_flag(isa, flag) || regex_matches(isa->accepts, flag);
}

/*
 * A name that no table knows may be newer than the tables. So it is foreign only if the table of
 * another architecture has it.
 */
static bool belongs_elsewhere(const struct flag_dialect *dialect,
			      bool (*knows)(const struct isa *, const char *), const char *text)
{
	if (knows(dialect->isa, text))
		return false;
	FOR_EACH(const struct isa, other, *dialect->isas)
		if (knows(other, text))
			return true;
	return false;
}

static void classify_named(struct arena *arena, const struct flag_dialect *dialect,
			   struct cpu_flag *flag)
{
	const char *text = flag->word.text, *value = strchr(text, '=') + 1;

	flag->option = arena_copy(arena, text, (size_t)(value - text) - 1);
	flag->name = arena_copy(arena, value, strcspn(value, "+"));
	flag->microarch = isa_microarch(dialect->isa, flag->name);

	bool selects = strings_has(dialect->isa->selectors, flag->option);
	bool is_march = text_equal(flag->option, "-march");

	flag->role = selects || is_march ? FLAG_SELECTS : FLAG_TUNES;
	flag->foreign =
		(is_march && !selects) || belongs_elsewhere(dialect, knows_name, flag->name);
}

static void classify(struct arena *arena, const struct flag_dialect *dialect, struct cpu_flag *flag)
{
	const char *text = flag->word.text;

	if (text_starts(text, "-march=") || text_starts(text, "-mcpu=") ||
	    text_starts(text, "-mtune=")) {
		classify_named(arena, dialect, flag);
	} else if ((flag->feature = feature_of_flag(dialect->isa, text))) {
		flag->role = text_starts(text, "-mno-") ? FLAG_DISABLES : FLAG_ENABLES;
	} else {
		flag->role = FLAG_OTHER;
		flag->foreign = regex_matches(dialect->isa->rejects, text) ||
				belongs_elsewhere(dialect, knows_flag, text);
	}
}

static void collect(struct arena *arena, const struct flag_dialect *dialect,
		    const struct flag_group *group, struct cpu_flags *flags)
{
	FOR_EACH(const struct flag_source, source, *group) {
		struct words words = (group->through_nvcc ? words_for_host_compiler
							  : words_split)(arena, source->value);

		for (size_t i = 0; i < words.count; i++) {
			struct cpu_flag flag = { .source = source, .word = words.items[i] };

			if (word_takes_next(flag.word.text)) {
				i++;
			} else if (text_starts(flag.word.text, "-m")) {
				classify(arena, dialect, &flag);
				PUSH(arena, flags, flag);
				flags->has_m32 |= text_equal(flag.word.text, "-m32");
			}
		}
	}
}

const struct cpu_flag *cpu_flags_first_of(const struct cpu_flags *flags, const char *source)
{
	size_t from_end = index_last(&flags->sources, source);

	return from_end == NO_POSITION ? NULL : LAST(*flags) - from_end;
}

static void link_by_source(struct arena *arena, struct cpu_flags *flags)
{
	for (size_t at = flags->count; at-- > 0;) {
		struct cpu_flag *flag = &flags->items[at];

		flag->next = cpu_flags_first_of(flags, flag->source->name);
		index_add(arena, &flags->sources, flag->source->name);
	}
}

static void mark_followers(const struct isa *isa, struct cpu_flags *flags)
{
	struct features enabled = { 0 };

	FOR_EACH(struct cpu_flag, flag, *flags) {
		flag->follows_enabler =
			flag->feature && features_has(enabled, index_of(isa, flag->feature));
		if (flag->role == FLAG_ENABLES)
			features_add(&enabled, index_of(isa, flag->feature));
	}
}

/*
 * Returns the selector in effect, which is the last one of the strongest kind. Of two flags for the
 * same feature, the later one wins.
 */
static struct cpu_flag *mark_overridden(const struct isa *isa, struct cpu_flags *flags)
{
	struct cpu_flag *winner = NULL;
	struct features later = { 0 };

	for (size_t rank = isa->selectors.count; rank-- > 0;)
		FOR_EACH(struct cpu_flag, flag, *flags)
			if (text_equal(flag->option, isa->selectors.items[rank]))
				winner = flag;
	for (size_t at = flags->count; at-- > 0;) {
		struct cpu_flag *flag = &flags->items[at];

		flag->overridden = flag != winner && strings_has(isa->selectors, flag->option);
		if (!flag->feature)
			continue;
		flag->overridden |= features_has(later, index_of(isa, flag->feature));
		features_add(&later, index_of(isa, flag->feature));
	}
	return winner;
}

/* The features enabled so far, and those disabled by name, which no other feature turns on. */
struct feature_state {
	struct features on, disabled;
};

/* Clang makes AVX-512 depend on more than GCC does. */
static struct features needs_of(const struct flag_dialect *dialect, const struct feature *feature)
{
	struct features needs = feature->needs;

	for (size_t i = 0; dialect->clang && i < dialect->isa->features.count; i++)
		if (features_has(feature->needs, i))
			needs = features_or(needs, dialect->isa->features.items[i].clang_needs);
	return needs;
}

static void disable(const struct flag_dialect *dialect, const struct feature *feature,
		    struct feature_state *state)
{
	const struct isa *isa = dialect->isa;
	struct features dependents = { 0 };

	for (size_t i = 0; i < isa->features.count; i++)
		if (features_has(needs_of(dialect, &isa->features.items[i]),
				 index_of(isa, feature)))
			features_add(&dependents, i);
	state->on = features_without(state->on, dependents);
	features_add(&state->disabled, index_of(isa, feature));
}

static void enable(const struct flag_dialect *dialect, const struct feature *feature,
		   struct cpu_flag *flag, struct feature_state *state)
{
	features_add(&flag->asks, index_of(dialect->isa, feature));
	flag->gives = features_or(flag->gives, needs_of(dialect, feature));
	state->on = features_or(state->on, needs_of(dialect, feature));
}

static void apply_selector(struct arena *arena, const struct flag_dialect *dialect,
			   struct cpu_flag *flag, struct feature_state *state)
{
	const struct isa *isa = dialect->isa;
	struct strings suffixes =
		text_split(arena, isa->suffixes ? strchr(flag->word.text, '+') : NULL, "+");

	if (flag->microarch)
		flag->gives = flag->microarch->features;
	else if (text_equal(flag->name, "native") && dialect->native->isa == isa)
		flag->gives = features_without(dialect->native->has,
					       isa_features_of_kind(isa, FEATURE_MARKER));
	state->on = features_or(state->on, flag->gives);
	FOR_EACH_STRING(suffix, suffixes) {
		const char *negated = text_after(suffix, "no");
		const struct feature *feature =
			find_feature(isa, text_or(negated, suffix), !negated);

		if (feature && negated)
			disable(dialect, feature, state);
		else if (feature)
			enable(dialect, feature, flag, state);
	}
}

/* What the enabled features among `set` switch on by default, as SSE4.2 does POPCNT. */
static struct features brought_by(const struct flag_dialect *dialect, struct features set,
				  const struct feature_state *state)
{
	struct features brought = { 0 };

	set = features_and(set, state->on);
	for (size_t i = 0; i < dialect->isa->features.count; i++)
		if (features_has(set, i))
			brought = features_or(brought, dialect->isa->features.items[i].brings);
	return features_without(brought, state->disabled);
}

struct cpu_flags cpu_flags_read(struct arena *arena, const struct flag_dialect *dialect,
				const struct flag_group *group)
{
	const struct isa *isa = dialect->isa;
	struct feature_state state = { .on = isa_features_of_kind(isa, FEATURE_BASELINE) };
	struct cpu_flags flags = { 0 };

	collect(arena, dialect, group, &flags);
	link_by_source(arena, &flags);
	mark_followers(isa, &flags);

	/* -mX and -mno-X override the selector wherever they are, so apply it first. */
	struct cpu_flag *selector = mark_overridden(isa, &flags);

	if (selector)
		apply_selector(arena, dialect, selector, &state);
	FOR_EACH(struct cpu_flag, flag, flags) {
		if (flag->role == FLAG_ENABLES && !flag->overridden)
			enable(dialect, flag->feature, flag, &state);
		else if (flag->role == FLAG_DISABLES && !flag->overridden)
			disable(dialect, flag->feature, &state);
	}
	flags.selector = selector;
	flags.enabled = features_or(state.on, brought_by(dialect, state.on, &state));
	FOR_EACH(struct cpu_flag, flag, flags) {
		flag->gives = features_and(
			features_or(flag->gives, brought_by(dialect, flag->gives, &state)),
			flags.enabled);
		flag->asks = features_and(flag->asks, flags.enabled);
	}
	return flags;
}
