/* Which files Bazel reads, and which of their lines concern `bazel build`. */
#include <string.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/base/version.h"
#include "core/bazel/internal.h"

enum { MOST_VISITS = 1000, MOST_LINES = 1000000, MOST_MIB = 4, MOST_LINES_ON_DISK = 100000 };

struct gatherer {
	struct arena *arena;
	struct rc_reading *reading;
	struct strings open;      /* the files being read, outermost first */
	struct strings top_level; /* files not read by import; Bazel reads each only once */
	size_t visits, lines;
	bool stopped;
};

bool bazel_is_at_least(const struct setup *setup, const char *since)
{
	const char *version = setup->place.invocation->builder_version;

	return !version || version_compare_to_bound(since, version) <= 0;
}

static const char *identity_of(struct arena *arena, const char *path)
{
	const char *real = path_resolve(arena, path),
		   *folder = real ? NULL : path_resolve(arena, path_parent(arena, path));

	return folder ? path_join(arena, folder, path_base(path)) : text_or(real, path);
}

static bool has_short_lines(const struct rc_file *file, struct error *error)
{
	FOR_EACH(const struct rc_line, line, *file)
		if (line->end - line->start > LINE_LIMIT)
			return fail_at(error, file->image.path, line->number,
				       "a line of more than %d MiB", LINE_LIMIT_MIB);
	return true;
}

/* The limits apply to all the rc files together. */
static bool has_room(const struct file_cache *file_cache, const struct image *image,
		     struct error *error)
{
	size_t bytes = image->size, lines = 0;

	FOR_EACH(const struct cached_file, known, *file_cache) {
		bytes += known->file->image.size;
		lines += known->file->count;
	}
	for (size_t i = 0; i < image->size && lines <= MOST_LINES_ON_DISK; i++)
		lines += image->bytes[i] == '\n' && (!i || image->bytes[i - 1] != '\\');
	return (bytes <= (size_t)MOST_MIB << 20 && lines <= MOST_LINES_ON_DISK) ||
	       fail_at(error, image->path, 0,
		       "with this file, the rc files exceed the limit of %d MiB or %d lines",
		       MOST_MIB, MOST_LINES_ON_DISK);
}

const struct cached_file *file_cache_fetch(struct file_cache *file_cache, const char *path,
					   struct error *error)
{
	struct image image = { .path = path };

	FOR_EACH(const struct cached_file, known, *file_cache)
		if (text_equal(known->path, path))
			return known;
	image.path = arena_strdup(file_cache->arena, path);
	if (access(path, R_OK) == 0 && !path_is_folder(path) &&
	    (!file_read(file_cache->arena, path, &image, error) ||
	     !has_room(file_cache, &image, error) || !rc_is_text(&image, error)))
		return NULL;

	const struct rc_file *file = rc_parse(file_cache->arena, &image);

	if (!has_short_lines(file, error))
		return NULL;
	PUSH(file_cache->arena, file_cache,
	     (struct cached_file){ image.path, identity_of(file_cache->arena, image.path), file });
	return LAST(*file_cache);
}

bool drafts_fit(struct arena *arena, const struct rc_reading *reading, struct error *error)
{
	const struct rc_file *user = reading->drafts.user, *project = reading->drafts.project;
	struct file_cache others = { .arena = arena };

	PUSH(arena, &others, (struct cached_file){ .file = project });
	FOR_EACH(const struct cached_file, known, *reading->setup->file_cache)
		if (!text_equal(known->path, user->image.path) &&
		    !text_equal(known->path, project->image.path))
			PUSH(arena, &others, *known);
	return has_room(&others, &user->image, error) && has_short_lines(user, error);
}

static const char *draft_identity(const struct file_cache *file_cache, const struct rc_file *draft)
{
	FOR_EACH(const struct cached_file, known, *file_cache)
		if (draft && text_equal(known->path, draft->image.path))
			return known->identity;
	return NULL;
}

bool reading_imports(const struct rc_reading *reading, const char *path)
{
	struct arena *scratch = arena_new();
	bool imports = strings_has(reading->imports, identity_of(scratch, path));

	arena_free(scratch);
	return imports;
}

static void stop(struct gatherer *gatherer, const char *file, int line, const char *why)
{
	PUSH(gatherer->arena, &gatherer->reading->faults,
	     (struct file_fault){ FILE_FAULT_UNREADABLE, arena_strdup(gatherer->arena, why),
				  arena_strdup(gatherer->arena, file), line });
	gatherer->stopped = true;
}

/*
 * Gives the draft in place of a file that ptconf may write. If the file cannot be used, the
 * result's `file` is NULL and the gatherer is stopped.
 */
static struct cached_file fetch(struct gatherer *gatherer, const char *path)
{
	struct file_cache *file_cache = gatherer->reading->setup->file_cache;
	const struct drafts *drafts = &gatherer->reading->drafts;
	struct error error;
	const struct cached_file *found = file_cache_fetch(file_cache, path, &error);

	if (!found) {
		stop(gatherer, error.file, error.line,
		     arena_printf(gatherer->arena, "%s%s%s", error.message, *error.hint ? "; " : "",
				  error.hint));
		return (struct cached_file){ 0 };
	}

	struct cached_file cached = *found;

	if (text_equal(cached.identity, draft_identity(file_cache, drafts->project)))
		cached.file = drafts->project;
	else if (text_equal(cached.identity, draft_identity(file_cache, drafts->user)))
		cached.file = drafts->user;
	else if (drafts->script &&
		 text_equal(cached.identity, gatherer->reading->setup->script_identity))
		cached.file = drafts->script;
	return cached;
}

static void bad_import(struct gatherer *gatherer, const struct rc_line *line, const char *text)
{
	fault_add(gatherer->arena, gatherer->reading, line,
		  (struct file_fault){ .kind = FILE_FAULT_IMPORT, .text = text });
}

/* A relative path starts from the folder where Bazel runs, not from the importing file. */
static const char *resolve(const struct gatherer *gatherer, const char *path)
{
	const struct place *place = &gatherer->reading->setup->place;
	const char *below = text_after(path, WORKSPACE_PREFIX);

	return path_join(gatherer->arena, below ? place->folder : place->start,
			 below ? below + strspn(below, "/") : path);
}

static bool is_within_tilde(struct arena *arena, const char *version, const char *bound)
{
	return version_compare(version, bound) >= 0 &&
	       version_compare_to_bound(version, regex_find(arena, "^\\d+(?:\\.\\d+)?", bound)) ==
		       0;
}

/* UNKNOWN if the condition is malformed. A Bazel with no known version skips the import. */
static enum truth version_meets(struct arena *arena, const char *version, const char *condition)
{
	const char *relation = regex_find(arena, "^(<=?|>=?|==|!=|~)\\d", condition);

	if (!relation)
		return UNKNOWN;
	if (!version)
		return NO;

	const char *bound = condition + strlen(relation);
	int order = version_compare(version, bound);

	if (*relation == '~')
		return truth_of(is_within_tilde(arena, version, bound));
	if (*relation == '!')
		return truth_of(order != 0);
	return truth_of(strchr(relation, order < 0 ? '<' : order > 0 ? '>' : '=') != NULL);
}

static void visit(struct gatherer *gatherer, const struct cached_file *cached);

static void import(struct gatherer *gatherer, const struct rc_line *line, bool optional)
{
	struct arena *arena = gatherer->arena;
	const char *name = *LAST(line->words), *from = line->file->image.path;
	struct cached_file cached = fetch(gatherer, resolve(gatherer, name));

	if (!cached.file)
		return;
	strings_add_once(arena, &gatherer->reading->imports, cached.identity);
	if (strings_has(gatherer->open, cached.identity))
		stop(gatherer, from, line->number,
		     arena_printf(arena, "importing %s makes a loop", name));
	else if (++gatherer->visits > MOST_VISITS || gatherer->lines > MOST_LINES)
		stop(gatherer, from, line->number,
		     arena_printf(arena, "the imports multiply past %d files or %d lines",
				  MOST_VISITS, MOST_LINES));
	else if (cached.file->image.bytes)
		visit(gatherer, &cached);
	else if (!optional)
		bad_import(gatherer, line,
			   arena_printf(arena,
					"%s is imported, but the file is missing or unreadable",
					name));
}

static void import_if_version(struct gatherer *gatherer, const struct rc_line *line)
{
	enum truth wanted =
		line->words.count == 3
			? version_meets(gatherer->arena,
					gatherer->reading->setup->place.invocation->builder_version,
					line->words.items[1])
			: UNKNOWN;

	if (wanted == YES)
		import(gatherer, line, true);
	else if (wanted == UNKNOWN)
		bad_import(gatherer, line,
			   "try-import-if-bazel-version takes a condition such as >=8.0.0, and a "
			   "path");
}

static void add_build_line(struct gatherer *gatherer, const struct rc_line *line,
			   size_t visit_number)
{
	static const char *const commands[] = { "always", "common", "build" };
	const struct setup *setup = gatherer->reading->setup;
	struct build_lines *build_lines = &gatherer->reading->build_lines;

	for (enum rank rank = RANK_ALWAYS; rank < RANK_COUNT; rank++) {
		const char *rest = text_after(line->words.items[0], commands[rank]);

		if (rest && (!*rest || (*rest == ':' && rest[1])) && line->words.count > 1 &&
		    (rank != RANK_ALWAYS || bazel_is_at_least(setup, setup->table.since.always)))
			PUSH(gatherer->arena, build_lines,
			     (struct build_line){ line, rank, rest + (*rest == ':'), visit_number,
						  build_lines->count });
	}
}

static void take_line(struct gatherer *gatherer, const struct rc_line *line, size_t visit_number)
{
	const struct setup *setup = gatherer->reading->setup;
	const char *command = line->words.items[0];

	if (text_equal(command, "try-import-if-bazel-version")) {
		if (bazel_is_at_least(setup, setup->table.since.conditional_import))
			import_if_version(gatherer, line);
	} else if (!text_equal(command, "import") && !text_equal(command, "try-import")) {
		add_build_line(gatherer, line, visit_number);
	} else if (line->words.count == 2) {
		import(gatherer, line, *command == 't');
	} else {
		bad_import(gatherer, line,
			   arena_printf(gatherer->arena, "%s takes exactly one path", command));
	}
}

static void visit(struct gatherer *gatherer, const struct cached_file *cached)
{
	struct rc_reading *reading = gatherer->reading;
	size_t number = gatherer->visits;
	bool seen = false;

	FOR_EACH(const struct rc_file *const, file, reading->files)
		seen |= *file == cached->file;
	if (!seen)
		PUSH(gatherer->arena, &reading->files, cached->file);
	PUSH(gatherer->arena, &gatherer->open, cached->identity);
	gatherer->lines += cached->file->count;
	FOR_EACH(const struct rc_line, line, *cached->file)
		if (line->words.count && !gatherer->stopped)
			take_line(gatherer, line, number);
	gatherer->open.count--;
}

static void read_top_level(struct gatherer *gatherer, const char *path, bool required)
{
	struct cached_file cached = fetch(gatherer, resolve(gatherer, path));

	if (!cached.file || strings_has(gatherer->top_level, cached.identity))
		return;
	PUSH(gatherer->arena, &gatherer->top_level, cached.identity);
	gatherer->visits++;
	if (cached.file->image.bytes)
		visit(gatherer, &cached);
	else if (required)
		stop(gatherer, path, 0, "there is no such rc file to read");
}

static void read_system_file(struct gatherer *gatherer)
{
	const struct setup *setup = gatherer->reading->setup;
	const struct invocation *invocation = setup->place.invocation;

	FOR_EACH(const struct system_file, candidate, setup->table.system_files) {
		const char *path = arena_printf(gatherer->arena, "%s%s", invocation->context->root,
						candidate->file);

		if ((!candidate->program ||
		     regex_matches(candidate->program, invocation->builder_path)) &&
		    path_exists(path)) {
			read_top_level(gatherer, path, false);
			return;
		}
	}
}

static int by_config(const void *a, const void *b)
{
	const struct build_line *left = a, *right = b;
	int order = strcmp(left->config, right->config);

	if (order)
		return order;
	if (left->rank != right->rank)
		return left->rank < right->rank ? -1 : 1;
	return left->order < right->order ? -1 : 1;
}

void gather_lines(struct arena *arena, struct rc_reading *reading)
{
	const struct setup *setup = reading->setup;
	const struct invocation *invocation = setup->place.invocation;
	const char *home = env_get(invocation->context->env, "HOME");
	struct strings from_variable =
		text_split(arena, env_get(invocation->context->env, "BAZELRC"), ",");
	struct gatherer gatherer = { .arena = arena, .reading = reading };

	read_system_file(&gatherer);
	read_top_level(&gatherer, reading->drafts.project->image.path, false);
	if (!is_empty(home))
		read_top_level(&gatherer, path_join(arena, home, WORKSPACE_RC), false);
	FOR_EACH_STRING(path, from_variable)
		if (bazel_is_at_least(setup, setup->table.since.rc_variable))
			read_top_level(&gatherer, path, false);
	FOR_EACH_STRING(path, invocation->rc_files) {
		if (text_equal(path, "/dev/null"))
			break;
		read_top_level(&gatherer, path, true);
	}
	if (reading->drafts.launch) {
		const char *path = reading->drafts.launch->image.path;

		gatherer.visits++;
		visit(&gatherer, &(struct cached_file){ path, path, reading->drafts.launch });
	}
	SORT(&reading->build_lines, by_config);
}

struct build_lines lines_of_config(const struct rc_reading *reading, const char *config)
{
	size_t low = 0, high = reading->build_lines.count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;

		if (strcmp(reading->build_lines.items[middle].config, config) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	while (high < reading->build_lines.count &&
	       text_equal(reading->build_lines.items[high].config, config))
		high++;
	return high > low ? (struct build_lines){ reading->build_lines.items + low, high - low, 0 }
			  : (struct build_lines){ 0 };
}
