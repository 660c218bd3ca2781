#include "tui/screen/rows.h"

#include "core/model/flag.h"
#include "tui/screen/canvas.h"

struct builder {
	struct arena *arena;
	const struct config *config;
	const struct verdict *verdict;
	const struct pin *pin;
	struct rows rows;
	size_t repeats; /* of the pinned name among the flags so far */
};

static const char *finding_name(const struct finding *finding)
{
	return finding->options.count ? finding->options.items[0] : finding->rule->id;
}

static const struct finding *finding_on(const struct verdict *verdict, const char *name)
{
	FOR_EACH(const struct finding, finding, *verdict)
		if (text_equal(finding_name(finding), name))
			return finding;
	return NULL;
}

static bool is_pinned(const struct builder *builder, enum scope scope, const char *name)
{
	return builder->pin->scope == scope && text_equal(builder->pin->name, name);
}

static void add(struct builder *builder, struct row row)
{
	struct rows *rows = &builder->rows;

	if (!rows->counts[row.section]++)
		PUSH(builder->arena, rows, (struct row){ .section = row.section });
	PUSH(builder->arena, rows, row);

	/* Of two findings on one option, the cursor stays with its own. */
	if (row.section == builder->pin->section && is_pinned(builder, row.scope, row.name) &&
	    (row.mention
		     ? builder->repeats++ <= builder->pin->repeat
		     : !rows->cursor || (row.finding && row.finding->rule == builder->pin->rule)))
		rows->cursor = rows->count - 1;
}

/* Adds the pinned row at its old rank, or at the end, if it no longer belongs in the section. */
static void keep_pinned(struct builder *builder, enum section section, bool at_end)
{
	const struct pin *pin = builder->pin;

	if (pin->name && pin->section == section && !builder->rows.cursor &&
	    (at_end || builder->rows.counts[section] == pin->rank))
		add(builder, (struct row){ section, pin->name, pin->scope,
					   finding_on(builder->verdict, pin->name) });
}

static void add_problems(struct builder *builder)
{
	bool solved = builder->pin->name && !finding_on(builder->verdict, builder->pin->name);

	FOR_EACH(const struct finding, finding, *builder->verdict) {
		const char *name = finding_name(finding);

		if (solved)
			keep_pinned(builder, SECTION_PROBLEMS, false);
		add(builder, (struct row){ SECTION_PROBLEMS, name,
					   config_scope_of(builder->config, name), finding });
	}
	keep_pinned(builder, SECTION_PROBLEMS, true);
}

static void add_changes(struct builder *builder)
{
	FOR_EACH(const struct change, change, builder->config->staged) {
		bool pinned = is_pinned(builder, change->scope, change->name);

		if (pinned ? builder->pin->section == SECTION_CHANGED
			   : config_differs(builder->config, change))
			add(builder, (struct row){ SECTION_CHANGED, change->name, change->scope,
						   finding_on(builder->verdict, change->name) });
	}
	keep_pinned(builder, SECTION_CHANGED, true);
}

static void add_options(struct builder *builder, bool advanced)
{
	FOR_EACH(const struct option, option, builder->config->store->options) {
		const struct finding *finding = finding_on(builder->verdict, option->name);
		bool pinned = is_pinned(builder, SCOPE_OPTION, option->name);
		bool belongs = type_is_editable(option->type) && !finding &&
			       !config_is_edited(builder->config, option->name);

		if (belongs && option->advanced && !advanced && !pinned)
			builder->rows.hidden++;
		else if (pinned ? builder->pin->section == SECTION_OPTIONS : belongs)
			add(builder,
			    (struct row){ SECTION_OPTIONS, option->name, SCOPE_OPTION, finding });
	}
}

static bool mentions(struct options flags, const char *name)
{
	FOR_EACH(const struct option, flag, flags)
		if (text_equal(flag->name, name))
			return true;
	return false;
}

/* Their order is their meaning, so none leaves its place for being edited or at fault. */
static void add_flags(struct builder *builder)
{
	struct options flags = config_store(builder->config)->flags;
	bool is_gone = !mentions(flags, builder->pin->name);

	FOR_EACH(const struct option, flag, flags) {
		if (is_gone)
			keep_pinned(builder, SECTION_FLAGS, false);
		add(builder, (struct row){ SECTION_FLAGS, flag->name, SCOPE_OPTION,
					   finding_on(builder->verdict, flag->name), flag });
	}
	keep_pinned(builder, SECTION_FLAGS, true);
}

static void add_configs(struct builder *builder, bool advanced)
{
	FOR_EACH(const struct option, option, config_store(builder->config)->options) {
		if (!flag_config(option->name))
			continue;
		if (option->advanced && !advanced &&
		    !is_pinned(builder, SCOPE_OPTION, option->name))
			builder->rows.hidden++;
		else
			add(builder, (struct row){ SECTION_CONFIGS, option->name, SCOPE_OPTION,
						   finding_on(builder->verdict, option->name) });
	}
	keep_pinned(builder, SECTION_CONFIGS, true);
}

struct rows rows_build(struct arena *arena, const struct config *config,
		       const struct verdict *verdict, bool advanced, const struct pin *pin)
{
	struct builder builder = {
		.arena = arena, .config = config, .verdict = verdict, .pin = pin
	};

	add_problems(&builder);
	add_changes(&builder);
	if (config->store->system->foresee) {
		add_flags(&builder);
		add_configs(&builder, advanced);
	} else {
		add_options(&builder, advanced);
	}
	if (!builder.rows.cursor && builder.rows.count)
		builder.rows.cursor = 1;
	return builder.rows;
}

struct pin rows_pin(const struct rows *rows, size_t index)
{
	const struct row *row = &rows->items[index];
	struct pin pin = { row->name, row->scope, row->section,
			   row->finding ? row->finding->rule : NULL, 0 };

	for (; rows->items[index - pin.rank - 1].name; pin.rank++)
		pin.repeat += text_equal(rows->items[index - pin.rank - 1].name, row->name);
	return pin;
}

size_t rows_step(const struct rows *rows, long delta)
{
	size_t index = move_within(rows->cursor, delta, rows->count - 1);

	if (rows->items[index].name)
		return index;
	return delta < 0 && index > 0 ? index - 1 : index + 1;
}

size_t rows_next_section(const struct rows *rows)
{
	size_t index = rows->cursor;

	while (index < rows->count && rows->items[index].name)
		index++;
	return index % rows->count + 1;
}

const struct option *row_option(const struct config *config, const struct row *row)
{
	if (row->mention || row->scope != SCOPE_OPTION)
		return row->mention;
	return options_find(&config_store(config)->options, row->name);
}

bool row_is_bare_finding(const struct row *row)
{
	return row->finding && !row->finding->options.count;
}
