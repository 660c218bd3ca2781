#include "core/model/summary.h"

#include "core/base/index.h"

const struct summary_row *summary_find(const struct summary *summary, const char *name)
{
	FOR_EACH(const struct summary_row, row, *summary)
		if (text_equal(row->name, name))
			return row;
	return NULL;
}

static struct strings items_only_in(struct arena *arena, const struct summary_row *row,
				    const struct summary_row *other)
{
	struct index shared = index_of_strings(arena, other ? other->items : (struct strings){ 0 });
	struct strings own = { 0 };

	for (size_t i = 0; row && i < row->items.count; i++)
		if (!index_has(&shared, row->items.items[i]))
			PUSH(arena, &own, row->items.items[i]);
	return own;
}

static void add_change(struct arena *arena, const char *name, const struct summary_row *old,
		       const struct summary_row *new, struct summary_changes *changes)
{
	struct summary_change change = { name, old ? old->value : NULL, new ? new->value : NULL,
					 items_only_in(arena, old, new),
					 items_only_in(arena, new, old) };
	bool is_list = (old && old->items.count) || (new &&new->items.count);

	if (is_list ? change.gone.count || change.added.count : !text_equal(change.from, change.to))
		PUSH(arena, changes, change);
}

struct summary_changes summary_compare(struct arena *arena, const struct summary *before,
				       const struct summary *after)
{
	struct summary_changes changes = { 0 };

	FOR_EACH(const struct summary_row, row, *after)
		add_change(arena, row->name, summary_find(before, row->name), row, &changes);
	FOR_EACH(const struct summary_row, row, *before)
		if (!summary_find(after, row->name))
			add_change(arena, row->name, row, NULL, &changes);
	return changes;
}
