#include "core/change/library.h"

#include <string.h>

#include "core/base/data.h"
#include "core/base/path.h"

enum { MOST_PARENTS = 64 };

struct library {
	const struct context *context;
	const struct isas *isas;
	struct error *error;
	struct presets named; /* unresolved; read only when a name is asked for */
	size_t parents;
};

static bool read_named(struct library *library)
{
	struct arena *arena = library->context->arena;
	struct images files;

	if (library->named.count)
		return true;
	if (!data_collect(library->context, "", &files, library->error))
		return false;
	FOR_EACH(const struct image, file, files) {
		struct preset preset;

		if (!preset_parse(arena, library->isas, file, &preset, library->error))
			return false;
		PUSH(arena, &library->named, preset);
	}
	return true;
}

/* The last one wins. A user's preset that extends its own name means the one that it replaces. */
static const struct preset *find_named(const struct library *library, const char *name,
				       const char *except_file)
{
	const struct preset *found = NULL;

	FOR_EACH(const struct preset, preset, library->named)
		if ((text_equal_nocase(preset->name, name) ||
		     text_equal_nocase(preset->title, name)) &&
		    !(found && text_equal(preset->file, except_file)))
			found = preset;
	return found;
}

static bool fail_unknown(const struct library *library, const char *name,
			 const struct preset *child)
{
	struct strings names = { 0 };

	FOR_EACH(const struct preset, preset, library->named)
		PUSH(library->context->arena, &names, preset->name);
	error_set(library->error, child ? child->file : NULL, child ? child->extends_line : 0,
		  "'%s' is neither a file nor a known preset", name);
	if (!error_suggest(library->error, name, names))
		error_hint(library->error, "'ptconf --list-presets' lists them");
	return false;
}

/* A file that `child` extends is looked for beside it. */
static bool find(struct library *library, const char *name, const struct preset *child,
		 struct preset *preset)
{
	struct arena *arena = library->context->arena;
	const char *path = child ? path_join(arena, path_parent(arena, child->file), name) : name;
	struct image file;

	if ((path_exists(path) && !path_is_folder(path)) || (!child && strchr(name, '/')))
		return file_read(arena, path, &file, library->error) &&
		       preset_parse(arena, library->isas, &file, preset, library->error);
	if (!read_named(library))
		return false;

	const struct preset *named = find_named(library, name, child ? child->file : NULL);

	if (!named)
		return fail_unknown(library, name, child);
	*preset = *named;
	return true;
}

/* The presets that led here, innermost first. */
struct chain {
	const struct preset *preset;
	const struct chain *outer;
};

static bool chain_has(const struct chain *chain, const char *file)
{
	for (; chain; chain = chain->outer)
		if (text_equal(chain->preset->file, file) || path_same(chain->preset->file, file))
			return true;
	return false;
}

static bool gather_layers(struct library *library, const struct chain *chain, struct preset *whole)
{
	const struct preset *preset = chain->preset;

	whole->suits_cpu = text_or(whole->suits_cpu, preset->suits_cpu);
	if (!whole->suits_gpus.count)
		whole->suits_gpus = preset->suits_gpus;
	FOR_EACH_STRING(name, preset->extends) {
		struct preset parent = { 0 };

		if (!find(library, name, preset, &parent))
			return false;
		if (chain_has(chain, parent.file))
			return fail_at(library->error, preset->file, preset->extends_line,
				       "extending '%s' makes a loop", name);
		if (++library->parents > MOST_PARENTS)
			return fail_at(library->error, preset->file, preset->extends_line,
				       "extends more than %d presets in all", MOST_PARENTS);
		if (!gather_layers(library, &(struct chain){ &parent, chain }, whole))
			return false;
	}
	FOR_EACH(const struct layer, layer, preset->layers)
		PUSH(library->context->arena, &whole->layers, *layer);
	return true;
}

static bool resolve(struct library *library, const struct preset *own, struct preset *whole)
{
	*whole = *own;
	memset(&whole->layers, 0, sizeof(whole->layers));
	library->parents = 0;
	return gather_layers(library, &(struct chain){ own, NULL }, whole);
}

bool library_open(const struct context *context, const struct isas *isas, const char *name,
		  struct preset *preset, struct error *error)
{
	struct library library = { .context = context, .isas = isas, .error = error };
	struct preset own;

	return find(&library, name, NULL, &own) && resolve(&library, &own, preset);
}

bool library_list(const struct context *context, const struct isas *isas, struct presets *presets,
		  struct error *error)
{
	struct library library = { .context = context, .isas = isas, .error = error };

	*presets = (struct presets){ 0 };
	if (!read_named(&library))
		return false;
	FOR_EACH(const struct preset, own, library.named) {
		struct preset whole;

		if (find_named(&library, own->name, NULL) != own)
			continue;
		if (!resolve(&library, own, &whole))
			return false;
		PUSH(context->arena, presets, whole);
	}
	return true;
}
