#include "core/model/generated.h"

const struct compile_line *generated_most_common(const struct generated *generated, bool cuda)
{
	const struct compile_line *best = NULL;

	FOR_EACH(const struct compile_line, line, generated->lines)
		if (line->cuda == cuda && (!best || line->files > best->files))
			best = line;
	return best;
}

const struct compile_line *target_most_common(struct arena *arena,
					      const struct generated *generated,
					      const struct build_target *target, bool cuda)
{
	long *counts = arena_alloc(arena, generated->lines.count * sizeof(*counts)), most = 0;
	const struct compile_line *best = NULL;

	FOR_EACH(const struct compiled_file, file, *target) {
		if (generated_line(generated, file)->cuda == cuda && ++counts[file->line] > most) {
			most = counts[file->line];
			best = generated_line(generated, file);
		}
	}
	return best;
}

bool *target_users(struct arena *arena, const struct generated *generated,
		   const struct build_target *target)
{
	bool *is_user = arena_alloc(arena, generated->targets.count * sizeof(bool));
	struct {
		ARRAY_OF(size_t);
	} queue = { 0 };

	PUSH(arena, &queue, (size_t)(target - generated->targets.items));
	while (queue.count) {
		size_t at = queue.items[--queue.count];

		if (!is_user[at])
			FOR_EACH(const size_t, user, generated->targets.items[at].users)
				PUSH(arena, &queue, *user);
		is_user[at] = true;
	}
	return is_user;
}
