#include "core/base/memo.h"

#include "core/base/text.h"

struct memo {
	const char *name;
	void *result;
	struct memo *next;
};

struct memos *memos_new(struct arena *arena)
{
	struct memos *memos = ARENA_NEW(arena, struct memos);

	memos->arena = arena;
	return memos;
}

void **memo_slot(struct memos *memos, const char *name)
{
	for (struct memo *memo = memos->first; memo; memo = memo->next)
		if (memo->name == name || text_equal(memo->name, name))
			return &memo->result;

	struct memo *memo = ARENA_NEW(memos->arena, struct memo);

	*memo = (struct memo){ .name = name, .next = memos->first };
	memos->first = memo;
	return &memo->result;
}
