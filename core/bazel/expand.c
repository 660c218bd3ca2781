/* Turns lines into flags in Bazel's order: by command rank, with each config expanded in place. */
#include <string.h>

#include "core/base/words.h"
#include "core/bazel/internal.h"
#include "core/model/flag.h"

#define PLATFORM_SWITCH "--enable_platform_specific_config"

enum { MOST_FLAGS = 50000, MOST_EXPANDED = 10000, DEEPEST = 100, MOST_UNDEFINED = 20 };

struct expander {
	struct arena *arena;
	struct rc_reading *reading;
	struct strings open;      /* the configs being expanded, outermost first */
	size_t platform_at;       /* index + 1 of the mention that enables the platform's config */
	struct strings undefined; /* the undefined configs that have been reported */
	size_t expanded;          /* how many mentions came from configs */
	bool stopped;
};

/* Iterates over the words of several lines, because a flag's value may be on the next line. */
struct word_cursor {
	const struct build_line *build_line, *end;
	size_t index;
	bool only_targets;
};

static struct position next_word(struct word_cursor *cursor)
{
	if (cursor->build_line < cursor->end &&
	    cursor->index == cursor->build_line->line->words.count) {
		cursor->build_line++;
		cursor->index = 1;
	}
	return cursor->build_line < cursor->end
		       ? (struct position){ cursor->build_line->line, cursor->index++ }
		       : (struct position){ 0 };
}

static const char *word_at(struct position position)
{
	return position.line->words.items[position.index];
}

const struct mention *mention_parent(const struct rc_reading *reading,
				     const struct mention *mention)
{
	return mention->parent ? &reading->items[mention->parent - 1] : NULL;
}

const struct mention *mention_root(const struct rc_reading *reading, const struct mention *mention)
{
	while (mention->parent)
		mention = &reading->items[mention->parent - 1];
	return mention;
}

static void report_fault(struct expander *expander, const struct mention *mention,
			 enum file_fault_kind kind, const char *text)
{
	fault_add(expander->arena, expander->reading, mention->position.line,
		  (struct file_fault){ .kind = kind, .text = text, .flag = mention->option.name });
	expander->stopped |= kind == FILE_FAULT_UNREADABLE;
}

static void expand_words(struct expander *expander, struct word_cursor cursor, size_t parent);

static const char *undefined_text(const struct expander *expander, const char *config)
{
	struct strings names = { 0 };

	FOR_EACH(const struct build_line, build_line, expander->reading->build_lines)
		if (*build_line->config &&
		    (!names.count || !text_equal(*LAST(names), build_line->config)))
			PUSH(expander->arena, &names, build_line->config);

	const char *nearest = text_nearest(config, names);

	return arena_printf(expander->arena, "no rc file defines the config '%s' for `build`%s%s%s",
			    config, nearest ? " (the nearest is '" : "", text_or(nearest, ""),
			    nearest ? "')" : "");
}

static void report_undefined(struct expander *expander, const struct mention *mention,
			     const char *config)
{
	if (expander->undefined.count == MOST_UNDEFINED || strings_has(expander->undefined, config))
		return;
	PUSH(expander->arena, &expander->undefined, config);
	report_fault(expander, mention, FILE_FAULT_CONFIG_UNDEFINED,
		     undefined_text(expander, config));
}

static void expand_config(struct expander *expander, const char *config, size_t index)
{
	struct arena *arena = expander->arena;
	const struct mention *mention = &expander->reading->items[index];
	struct build_lines build_lines =
		*config ? lines_of_config(expander->reading, config) : (struct build_lines){ 0 };
	bool is_open = strings_has(expander->open, config);

	PUSH(arena, &expander->open, config);
	if (is_open)
		report_fault(expander, mention, FILE_FAULT_CONFIG_CYCLE,
			     arena_printf(arena, "the config '%s' expands to itself (%s)", config,
					  strings_join(arena, expander->open, " > ")));
	else if (!build_lines.count)
		report_undefined(expander, mention, config);
	else if (expander->open.count > DEEPEST || expander->expanded > MOST_EXPANDED)
		report_fault(expander, mention, FILE_FAULT_UNREADABLE,
			     arena_printf(arena,
					  "the config '%s' multiplies past %d flags or %d levels",
					  expander->open.items[0], MOST_EXPANDED, DEEPEST));
	else
		expand_words(expander,
			     (struct word_cursor){ build_lines.items,
						   build_lines.items + build_lines.count, 1 },
			     index + 1);
	expander->open.count--;
}

static void add(struct expander *expander, struct mention mention)
{
	struct rc_reading *reading = expander->reading;
	size_t index = reading->count;
	const char *name = mention.option.name;

	if (name) {
		mention.word =
			flag_word(expander->arena, name, mention.option.type, mention.option.value);
		mention.slot =
			slot_of(expander->arena, &reading->setup->table, name, mention.option.type);
	}
	PUSH(expander->arena, reading, mention);
	expander->expanded += mention.parent != 0;
	if (name && flag_config(name))
		expand_config(expander, flag_config(name), index);
	else if (expander->platform_at == index + 1)
		expand_config(expander, PLATFORM, index);
	reading->items[index].end = reading->count;
}

/*
 * A flag that is not in the table may be newer than the table, and may take a value. The next word
 * counts as its value unless it looks like a flag, a build target or a boolean.
 */
static bool may_be_value(const char *word)
{
	return !strchr("-@:", *word) && !text_starts(word, "//") && !strstr(word, "...") &&
	       value_constant(word) == UNKNOWN;
}

static void read_flag(struct expander *expander, struct word_cursor *cursor,
		      struct mention *mention)
{
	const struct bazel_table *table = &expander->reading->setup->table;
	const char *word = mention->word, *equals = strchr(word, '=');
	struct change flag = { .name = flag_base(expander->arena, word),
			       .value = equals ? equals + 1 : "ON",
			       .type = equals ? TYPE_NONE : TYPE_BOOL };
	struct word_cursor ahead = *cursor;
	struct position next = next_word(&ahead);
	struct error error;

	if (!equals && next.line &&
	    (takes_value(table, flag.name) ||
	     (next.line == mention->position.line && !is_known_switch(table, flag.name) &&
	      may_be_value(word_at(next))))) {
		flag = (struct change){ .name = flag.name, .value = word_at(next) };
		mention->value_position = next;
		*cursor = ahead;
	}
	if (!spell_flag(expander->arena, table, &flag, &error)) {
		report_fault(expander, mention, FILE_FAULT_SYNTAX,
			     arena_strdup(expander->arena, error.message));
		return;
	}
	mention->option = flag;
	if (flag_config(flag.name) && !equals && expander->open.count)
		report_fault(
			expander, mention, FILE_FAULT_SYNTAX,
			arena_printf(expander->arena,
				     "inside a config, --config needs an '=' before the name: %s",
				     flag.name));
}

static void expand_words(struct expander *expander, struct word_cursor cursor, size_t parent)
{
	for (struct position position;
	     !expander->stopped && (position = next_word(&cursor)).line;) {
		struct mention mention = { .word = word_at(position),
					   .position = position,
					   .parent = parent };

		cursor.only_targets |= text_equal(mention.word, "--");
		if (is_flag(mention.word) && !cursor.only_targets)
			read_flag(expander, &cursor, &mention);
		add(expander, mention);
		if (expander->reading->count > MOST_FLAGS && !expander->stopped)
			report_fault(expander, &mention, FILE_FAULT_UNREADABLE,
				     arena_printf(expander->arena,
						  "the rc files give more than %d flags",
						  MOST_FLAGS));
	}
}

/* Lines outside configs form one sequence of words only within one rank and one file. */
static void expand_all(struct expander *expander)
{
	struct build_lines plain = lines_of_config(expander->reading, "");

	for (size_t first = 0, end = 0; first < plain.count; first = end) {
		while (end < plain.count && plain.items[end].rank == plain.items[first].rank &&
		       plain.items[end].visit == plain.items[first].visit)
			end++;
		expand_words(expander,
			     (struct word_cursor){ plain.items + first, plain.items + end, 1 }, 0);
	}
	FOR_EACH_STRING(config, expander->reading->setup->place.invocation->configs) {
		struct change option = { .name = arena_printf(expander->arena, CONFIG_PREFIX "%s",
							      config),
					 .value = "ON",
					 .type = TYPE_BOOL };

		if (!expander->stopped)
			add(expander, (struct mention){ .option = option });
	}
}

/*
 * The platform's config is expanded once, at the last mention of PLATFORM_SWITCH, if that mention
 * turns the switch on. Returns the index of the mention plus one, or 0.
 */
static size_t platform_mention(const struct rc_reading *reading)
{
	for (size_t i = reading->count; i-- > 0;)
		if (text_equal(reading->items[i].option.name, PLATFORM_SWITCH))
			return value_is_true(reading->items[i].option.value) &&
					       lines_of_config(reading, PLATFORM).count
				       ? i + 1
				       : 0;
	return 0;
}

static int by_slot(const void *a, const void *b)
{
	const struct mention *left = *(struct mention *const *)a,
			     *right = *(struct mention *const *)b;
	int order = strcmp(left->slot, right->slot);

	return order ? order : left < right ? -1 : 1;
}

static void pair_operands(struct arena *arena, struct rc_reading *reading)
{
	for (size_t i = 0; i + 1 < reading->count; i++) {
		struct mention *flag = &reading->items[i], *operand = flag + 1;
		const char *name = flag->option.name;

		if (!name || flag->is_half || !flag_is_for_compiler(name) ||
		    !word_takes_next(flag_key(name)) || !operand->option.name ||
		    strncmp(name, operand->option.name, (size_t)(flag_key(name) - name)) != 0)
			continue;
		flag->option.name = operand->option.name =
			arena_printf(arena, "%s %s", name, flag_key(operand->option.name));
		flag->slot = operand->slot = NULL;
		flag->is_half = operand->is_half = true;
	}
}

static void mark_overridden(struct arena *arena, struct rc_reading *reading)
{
	struct {
		ARRAY_OF(struct mention *);
	} with_slot = { 0 };
	const struct mention *last = NULL;

	FOR_EACH(struct mention, mention, *reading)
		if (mention->slot)
			PUSH(arena, &with_slot, mention);
	SORT(&with_slot, by_slot);
	for (size_t i = with_slot.count; i-- > 0;) {
		if (last && text_equal(with_slot.items[i]->slot, last->slot))
			with_slot.items[i]->winner = (size_t)(last - reading->items) + 1;
		else
			last = with_slot.items[i];
	}
}

struct rc_reading rc_read(struct arena *arena, const struct setup *setup, struct drafts drafts)
{
	struct rc_reading reading = { .setup = setup, .drafts = drafts };
	struct expander expander = { .arena = arena, .reading = &reading };

	gather_lines(arena, &reading);
	expand_all(&expander);
	expander.platform_at = platform_mention(&reading);
	if (expander.platform_at && !expander.stopped) {
		reading.count = expander.expanded = 0;
		expand_all(&expander);
	}
	pair_operands(arena, &reading);
	script_credit_echoes(arena, &reading);
	mark_overridden(arena, &reading);
	return reading;
}
