#include "core/check/generated.h"

enum { NEARLY_EVERY_PERCENT = 80 };

const struct generated *generated_current(const struct inquiry *inquiry)
{
	const struct generated *generated = inquiry->world->generated;

	if (!generated || !generated->count || generated->stale)
		return NULL;
	FOR_EACH(const struct change, change, inquiry->config.staged)
		if ((change->scope == SCOPE_OPTION || change->scope == SCOPE_ENV) &&
		    config_differs(&inquiry->config, change))
			return NULL;
	return generated;
}

static struct strings words_of_options(const struct inquiry *inquiry)
{
	struct strings all = { 0 };

	FOR_EACH(const struct flag_group, group, inquiry->flag_groups) {
		FOR_EACH(const struct flag_source, source, *group) {
			struct words words = words_split(inquiry->arena, source->value);

			FOR_EACH(const struct word, word, words)
				PUSH(inquiry->arena, &all, word->text);
		}
	}
	return all;
}

struct blame generated_blame(const struct inquiry *inquiry, const struct generated *generated)
{
	struct strings judged_elsewhere = words_of_options(inquiry);
	struct blame all = { .known = cpu_features_are_known(inquiry->cpu) };
	struct blame commonest = all;
	long files = 0, most = 0;

	FOR_EACH(const struct compile_line, line, *generated) {
		if (line->cuda || !all.known)
			continue;

		struct blame blame = flags_blame_line(inquiry, inquiry->cpu, line->flags,
						      FAULT_BEYOND | FAULT_NATIVE | FAULT_FOREIGN,
						      judged_elsewhere);

		files += blame.flags.count ? line->files : 0;
		if (blame.flags.count && line->files > most) {
			commonest = blame;
			most = line->files;
		}
	}
	if (files && files * 100 >= generated->host_files * NEARLY_EVERY_PERCENT)
		return commonest;

	/* Projects test the compiler before they add a kernel's flags, and seldom before the
	 * general ones. */
	const struct compile_line *usual = generated_commonest(generated, false);
	struct blame refused = flags_blame_line(inquiry, inquiry->cpu, usual ? usual->flags : "",
						FAULT_UNKNOWN | FAULT_ASSEMBLER, judged_elsewhere);

	return refused.flags.count ? refused : all;
}

const struct compile_line *generated_commonest(const struct generated *generated, bool cuda)
{
	const struct compile_line *best = NULL;

	FOR_EACH(const struct compile_line, line, *generated)
		if (line->cuda == cuda && (!best || line->files > best->files))
			best = line;
	return best;
}
