#include "core/rehearsal/survey.h"

#include <string.h>

#include "core/base/encoding.h"
#include "core/base/path.h"

enum { DEEPEST_INCLUDE = 100 };

struct reader {
	struct rehearsal *rehearsal;
	const struct build_step *step;
	struct arena *scratch;
	struct strings folders; /* the step's, once they are needed */
	bool has_folders;
};

static struct source_file *known_file(const struct survey *survey, const char *key)
{
	size_t at = index_last(&survey->keys, key);

	return at < survey->count ? survey->items[at] : NULL;
}

static void remember(struct rehearsal *rehearsal, const char *key, struct source_file *file)
{
	index_add(rehearsal->arena, &rehearsal->survey->keys, arena_strdup(rehearsal->arena, key));
	PUSH(rehearsal->arena, rehearsal->survey, file);
}

static const char *first_with(struct arena *arena, struct strings folders, const char *name)
{
	FOR_EACH_STRING(folder, folders)
		if (path_is_regular(path_join(arena, folder, name)))
			return path_join(arena, folder, name);
	return NULL;
}

/* Comments name such things often, so a line that looks like one does not count. */
static bool is_in_code(const char *text, const char *name)
{
	for (const char *at = text; (at = strstr(at, name)); at++) {
		const char *line = at;

		while (line > text && line[-1] != '\n')
			line--;
		line += strspn(line, " \t");
		if (*line != '*' && !text_starts(line, "/*") &&
		    !memmem(line, (size_t)(at - line), "//", 2))
			return true;
	}
	return false;
}

static uint32_t names_used(const struct rehearsal_table *table, const char *text)
{
	uint32_t uses = 0;

	for (size_t i = 0; i < table->fragile.count; i++)
		FOR_EACH_STRING(name, table->fragile.items[i].names)
			if (!(uses >> i & 1) && is_in_code(text, name))
				uses |= 1U << i;
	return uses;
}

static struct source_file *included_file(struct reader *reader, const struct source_file *includer,
					 const char *name, bool is_quoted, int depth);

static const char *before_blanks(const char *text, const char *at)
{
	while (at > text && strchr(" \t", at[-1]))
		at--;
	return at;
}

/* Whether the word follows a # that begins its line. A comment often quotes a directive. */
static bool is_directive(const char *text, const char *word)
{
	const char *at = before_blanks(text, word);

	if (at == text || at[-1] != '#')
		return false;
	at = before_blanks(text, at - 1);
	return at == text || at[-1] == '\n';
}

static void read_includes(struct reader *reader, struct source_file *file, const char *text,
			  int depth)
{
	for (const char *at = text; (at = strstr(at, "include")); at++) {
		const char *name = at + strlen("include");

		name += strspn(name, " \t");
		if ((*name != '"' && *name != '<') || !is_directive(text, at))
			continue;

		struct source_file *included = included_file(
			reader, file,
			arena_copy(reader->scratch, name + 1, strcspn(name + 1, "\">\n")),
			*name == '"', depth + 1);

		PUSH(reader->rehearsal->arena, &file->includes, included);
	}
}

static struct source_file *project_file(struct reader *reader, const char *name, const char *path,
					int depth)
{
	struct rehearsal *rehearsal = reader->rehearsal;
	const char *key =
		rehearsal_path(rehearsal, graph_name(reader->scratch, &rehearsal->graph, path));
	struct source_file *file = known_file(rehearsal->survey, key);

	if (file)
		return file;
	file = ARENA_NEW(rehearsal->arena, struct source_file);
	*file = (struct source_file){ arena_strdup(rehearsal->arena, name),
				      arena_strdup(rehearsal->arena, key), ORIGIN_PROJECT };
	remember(rehearsal, key, file);

	struct arena *scratch = arena_new();
	const char *text = depth < DEEPEST_INCLUDE ? file_decoded_text(scratch, path) : "";

	file->bytes = strlen(text);
	for (const char *at = text; (at = strchr(at, ';')); at++)
		file->statements++;
	file->uses = names_used(rehearsal->table, text);
	read_includes(reader, file, text, depth);
	arena_free(scratch);
	return file;
}

static bool is_planned(const struct reader *reader, const char *name)
{
	const struct graph *graph = &reader->rehearsal->graph;

	FOR_EACH_STRING(folder, reader->folders)
		if (graph_producer(graph, graph_name(reader->scratch, graph,
						     path_join(reader->scratch, folder, name))))
			return true;
	return false;
}

static struct source_file *outside_file(const struct reader *reader, const char *name,
					const char *path)
{
	struct arena *arena = reader->rehearsal->arena;
	const struct rehearsal_table *table = reader->rehearsal->table;
	struct source_file *file = ARENA_NEW(arena, struct source_file);

	path = text_or(path, first_with(reader->scratch, table->system_includes, name));
	*file = (struct source_file){ arena_strdup(arena, name), arena_strdup(arena, path),
				      path ? ORIGIN_LIBRARY : ORIGIN_UNKNOWN };
	if (regex_matches(table->cxx_header, name) || regex_matches(table->system_header, name))
		file->origin = ORIGIN_SYSTEM;
	else if (!path && is_planned(reader, name))
		file->origin = ORIGIN_PLANNED;
	for (size_t i = 0; i < table->fragile.count; i++)
		file->declares |= (uint32_t)strings_has(table->fragile.items[i].headers, name) << i;
	return file;
}

static struct source_file *included_file(struct reader *reader, const struct source_file *includer,
					 const char *name, bool is_quoted, int depth)
{
	struct rehearsal *rehearsal = reader->rehearsal;
	struct arena *scratch = reader->scratch;
	const char *path = path_join(scratch, path_parent(scratch, includer->path), name);
	struct source_file *file = known_file(rehearsal->survey, name);

	if (is_quoted && (known_file(rehearsal->survey, path) || path_is_regular(path)))
		return project_file(reader, name, path, depth);
	if (file)
		return file;
	if (!reader->has_folders) {
		struct shell_call call =
			main_call(scratch, rehearsal->table, &rehearsal->graph, reader->step);

		reader->folders = call_include_folders(scratch, rehearsal->table, &call);
		reader->has_folders = true;
	}
	path = first_with(scratch, reader->folders, name);
	file = path && rehearsal_owns(rehearsal, path) ? project_file(reader, name, path, depth)
						       : outside_file(reader, name, path);
	remember(rehearsal, name, file);
	return file;
}

struct source_file *survey_root(struct rehearsal *rehearsal, const struct build_step *step)
{
	if (!rehearsal->survey) {
		rehearsal->survey = ARENA_NEW(rehearsal->arena, struct survey);
		rehearsal->survey->roots =
			arena_alloc(rehearsal->arena, rehearsal->graph.count * sizeof(void *));
	}

	struct source_file **root = &rehearsal->survey->roots[step_number(&rehearsal->graph, step)];

	if (!*root) {
		struct reader reader = { rehearsal, step, arena_new() };

		*root = project_file(&reader, step->source, step->source, 0);
		arena_free(reader.scratch);
	}
	return *root;
}

/* The files are taken in strides, so that a survey that is cut short has seen every part. */
void survey_make(struct rehearsal *rehearsal, long long until)
{
	enum { STRIDE = 16 };

	for (size_t first = 0; first < STRIDE; first++)
		for (size_t i = first; i < rehearsal->files.count; i += STRIDE)
			if (!rehearsal->survey || clock_ms() < until)
				survey_root(rehearsal, rehearsal->files.items[i]);
}

static void depend_on(struct rehearsal *rehearsal, struct source_file *file)
{
	if (file->is_noted)
		return;
	file->is_noted = true;
	if (file->path && file->origin != ORIGIN_SYSTEM)
		rehearsal_depends_on(rehearsal, file->path);
	for (size_t i = 0; i < file->includes.count; i++)
		depend_on(rehearsal, file->includes.items[i]);
}

void survey_depend_on(struct rehearsal *rehearsal, const struct build_step *step)
{
	depend_on(rehearsal, survey_root(rehearsal, step));
}
