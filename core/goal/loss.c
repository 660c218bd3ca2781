#include "core/goal/loss.h"

#include "core/base/index.h"

/* The parts of one build that are not expendable. */
struct inventory {
	struct index targets;
	const char *largest;
	long files, optimised;
};

static struct inventory inventory_of(struct arena *arena, const struct generated *generated,
				     const struct regex *expendable)
{
	struct inventory inventory = { 0 };
	long most = 0;

	FOR_EACH(const struct build_target, target, generated->targets) {
		long own = 0;

		FOR_EACH(const struct compiled_file, file, *target) {
			if (regex_matches(expendable, target->name) ||
			    regex_matches(expendable, file->source))
				continue;
			own++;
			inventory.optimised += generated_line(generated, file)->is_optimised;
		}
		inventory.files += own;
		index_add(arena, &inventory.targets, own ? target->name : NULL);
		if (own > most) {
			most = own;
			inventory.largest = target->name;
		}
	}
	return inventory;
}

static void add(struct arena *arena, struct loss *loss, long amount, const char *text)
{
	if (amount <= 0)
		return;
	loss->amount += amount;
	loss->text = loss->text ? arena_printf(arena, "%s; %s", loss->text, text) : text;
}

struct loss loss_between(struct arena *arena, const struct generated *before,
			 const struct generated *after, const struct regex *expendable)
{
	struct inventory old = inventory_of(arena, before, expendable),
			 new = inventory_of(arena, after, expendable);
	struct strings targets = { 0 }, libraries = { 0 };
	long files = old.files - new.files;
	long unoptimised = old.optimised - new.optimised - (files > 0 ? files : 0);
	struct loss loss = { .is_unacceptable =
				     !after->files || (old.largest && new.files * 2 < old.files &&
						       !index_has(&new.targets, old.largest)) };

	FOR_EACH(const struct build_target, target, before->targets)
		if (index_has(&old.targets, target->name) && !index_has(&new.targets, target->name))
			PUSH(arena, &targets, target->name);
	FOR_EACH_STRING(library, before->libraries)
		if (!strings_has(after->libraries, library))
			PUSH(arena, &libraries, library);
	add(arena, &loss, files > (long)targets.count ? files : (long)targets.count,
	    targets.count ? arena_printf(arena, "%s %s no longer built",
					 strings_in_words(arena, targets, 4),
					 targets.count == 1 ? "is" : "are")
			  : arena_printf(arena, "%ld file%s no longer compiled", files,
					 files == 1 ? " is" : "s are"));
	add(arena, &loss, (long)libraries.count,
	    arena_printf(arena, "it no longer links %s", strings_in_words(arena, libraries, 4)));
	add(arena, &loss, unoptimised, "the code is no longer optimised");

	loss.is_only_files = !targets.count && !libraries.count && unoptimised <= 0;

	/* Losing most of the optimisation is too high a price for a program that runs. */
	loss.is_unacceptable |= unoptimised * 2 > old.files;
	return loss;
}
