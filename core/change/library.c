#include "core/change/library.h"

#include <string.h>

#include "core/base/path.h"
#include "core/data/files.h"

enum { MOST_PARENTS = 64 };

struct library {
	const struct context *context;
	const struct isas *isas;
	struct error *error;
	struct presets named; /* unresolved; read only when a name is asked for */
	size_t parents;
};

static bool parse(const struct library *library, const struct image *file, struct preset *preset,
		  struct error *error)
{
	return preset_parse(library->context->arena, library->isas, file, preset, error) &&
	       preset_lint(library->context->arena, preset, error);
}

static struct preset broken(struct arena *arena, const char *name, const char *file,
			    const struct error *error)
{
	struct error *fault = ARENA_NEW(arena, struct error);

	*fault = *error;
	return (struct preset){ name, name, "", file, .fault = fault };
}

/* One bad file in a shared folder must not make the other presets unusable. */
static void add_named(struct library *library, struct image file)
{
	struct arena *arena = library->context->arena;
	struct preset preset;
	struct error error;

	if ((!file.bytes && !file_read(arena, file.path, &file, &error)) ||
	    !parse(library, &file, &preset, &error))
		preset = broken(arena, data_name(arena, file.path), file.path, &error);
	PUSH(arena, &library->named, preset);
}

/* Weakest first. As in PATH, an earlier folder beats a later one. */
static void read_named(struct library *library)
{
	const struct context *context = library->context;
	struct arena *arena = context->arena;

	if (library->named.count)
		return;

	struct images builtin = data_builtin_folder(arena, "");
	struct strings paths = data_user_paths(context, ""),
		       folders =
			       text_split(arena, env_get(context->env, "PTCONF_PRESET_PATH"), ":");

	for (size_t i = folders.count; i-- > 0;)
		data_list(arena, folders.items[i], &paths);
	FOR_EACH(const struct image, file, builtin)
		add_named(library, *file);
	FOR_EACH_STRING(path, paths)
		add_named(library, (struct image){ .path = path });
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
	const struct error *fault = NULL;

	FOR_EACH(const struct preset, preset, library->named) {
		PUSH(library->context->arena, &names, preset->name);
		fault = fault ? fault : preset->fault;
	}
	error_set(library->error, child ? child->file : NULL, child ? child->extends_line : 0,
		  "'%s' is neither a file nor a known preset", name);
	if (error_suggest(library->error, name, names))
		return false;
	if (fault)
		return fail_hinting(library->error, "it may be in a file that cannot be read: %s",
				    error_text(library->context->arena, fault));
	return fail_hinting(library->error, "'ptconf --list-presets' lists them");
}

/* A file that `child` extends is looked for in the child's folder. */
static bool find(struct library *library, const char *name, const struct preset *child,
		 struct preset *preset)
{
	struct arena *arena = library->context->arena;
	const char *path = child ? path_join(arena, path_parent(arena, child->file), name) : name;
	struct image file;

	if (!child && text_equal(name, "-"))
		return file_read_input(arena, &file, library->error) &&
		       parse(library, &file, preset, library->error);
	if ((path_exists(path) && !path_is_folder(path)) || (!child && strchr(name, '/')))
		return file_read(arena, path, &file, library->error) &&
		       parse(library, &file, preset, library->error);
	read_named(library);

	const struct preset *named = find_named(library, name, child ? child->file : NULL);

	if (!named)
		return fail_unknown(library, name, child);
	if (named->fault)
		*library->error = *named->fault;
	*preset = *named;
	return !named->fault;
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

static bool fail_loop(const struct library *library, const struct chain *chain, const char *name)
{
	const char *route = name;

	error_set(library->error, chain->preset->file, chain->preset->extends_line,
		  "extending '%s' makes a loop", name);
	for (; chain; chain = chain->outer)
		route = arena_printf(library->context->arena, "%s > %s",
				     path_base(chain->preset->file), route);
	return fail_hinting(library->error, "remove one 'extends' from %s", route);
}

static bool gather_layers(struct library *library, const struct chain *chain, struct preset *whole)
{
	const struct preset *preset = chain->preset;

	whole->suits_cpu = text_or(whole->suits_cpu, preset->suits_cpu);
	if (!whole->suits_gpus.count)
		whole->suits_gpus = preset->suits_gpus;
	if (!whole->suits_when.count)
		whole->suits_when = preset->suits_when;
	FOR_EACH_STRING(name, preset->extends) {
		struct preset parent = { 0 };

		if (!find(library, name, preset, &parent))
			return false;
		if (chain_has(chain, parent.file))
			return fail_loop(library, chain, name);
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

	if (!find(&library, name, NULL, &own) || !resolve(&library, &own, preset))
		return false;
	FOR_EACH(const struct preset, other, library.named)
		if (other->fault)
			PUSH(context->arena, &preset->remarks,
			     arena_printf(context->arena, "one of your presets was skipped: %s",
					  error_text(context->arena, other->fault)));
	return true;
}

struct presets library_list(const struct context *context, const struct isas *isas)
{
	struct error error;
	struct library library = { .context = context, .isas = isas, .error = &error };
	struct presets presets = { 0 };

	read_named(&library);
	FOR_EACH(const struct preset, own, library.named) {
		struct preset whole;

		if (find_named(&library, own->name, NULL) != own)
			continue;
		if (!resolve(&library, own, &whole))
			whole = broken(context->arena, own->name, own->file, &error);
		PUSH(context->arena, &presets, whole);
	}
	return presets;
}
