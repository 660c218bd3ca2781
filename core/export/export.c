#include "core/export/export.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/base/encoding.h"
#include "core/base/path.h"
#include "core/data/json.h"
#include "core/export/internal.h"

static const struct format_row {
	const char *name;
	const char *system; /* NULL if it serves both */
	const char *files;  /* a pattern for the names that ask for it */
} formats[] = {
	[FORMAT_PRESET] = { "preset", NULL, "\\.ya?ml$" },
	[FORMAT_CMAKE] = { "cmake", "cmake", "\\.cmake$" },
	[FORMAT_CMAKE_PRESETS] = { "cmake-presets", "cmake", "Presets\\.json$" },
	[FORMAT_ENV] = { "env", NULL, "\\.(sh|env)$" },
	[FORMAT_BAZELRC] = { "bazelrc", "bazel", "\\.bazelrc(\\.\\w+)?$" },
};

bool format_parse(struct arena *arena, const char *name, enum format *format, struct error *error)
{
	struct strings names = { 0 };

	FOR_EACH_ROW(const struct format_row, row, formats) {
		*format = (enum format)(row - formats);
		if (text_equal(row->name, name))
			return true;
		PUSH(arena, &names, row->name);
	}
	error_set(error, NULL, 0, "unknown format '%s'", name);
	return fail_hinting(error, "the formats are %s", strings_join(arena, names, ", "));
}

const char *format_name(enum format format)
{
	return formats[format].name;
}

enum format format_of_path(struct arena *arena, const char *path)
{
	FOR_EACH_ROW(const struct format_row, row, formats)
		if (regex_find(arena, row->files, path))
			return (enum format)(row - formats);
	return FORMAT_PRESET;
}

const char *reason_text(enum reason reason)
{
	static const char *const texts[] = {
		[LEFT_LOCAL] = "Left out, as paths of one machine",
		[LEFT_PARTLY_LOCAL] = "Flags with such paths are left out of",
		[LEFT_BY_FORMAT] = "Left out, as this format cannot hold them",
		[LEFT_UNNAMED] = "Left out, as variables that the project file does not name",
		[LEFT_SECRET] = "Left out, as they may be secrets",
	};

	return texts[reason];
}

/* JSON has no comments. A file to which someone has added an entry is theirs. */
static bool is_exported_json(struct arena *arena, const struct image *file)
{
	const json_t *root;
	struct error ignored;

	if (!json_read(arena, file, &root, &ignored))
		return false;

	const json_t *entries = json_object_get(root, "configurePresets");
	const char *description = json_text_at(json_array_get(entries, 0), "description");

	return json_array_size(entries) == 1 && text_starts(text_or(description, ""), EXPORT_MARK);
}

bool export_would_destroy(const char *path)
{
	struct arena *scratch = arena_new();
	struct image file;
	struct error ignored;
	bool would = path_is_regular(path);

	if (would && file_read(scratch, path, &file, &ignored)) {
		file = image_decoded(scratch, &file);
		would = file.size && !text_starts(file.bytes, "# " EXPORT_MARK) &&
			!is_exported_json(scratch, &file);
	}
	arena_free(scratch);
	return would;
}

bool export_is_possible(const struct inquiry *inquiry, const struct export_request *request,
			struct error *error)
{
	const struct format_row *format = &formats[request->format];
	const char *system = inquiry->config.store->system->name, *path = request->path;

	if (format->system && !text_equal(format->system, system)) {
		error_set(error, NULL, 0, "the format %s is for %s builds, and this is a %s build",
			  format->name, format->system, system);
		return fail_hinting(error, "preset and env serve both");
	}
	if (!path)
		return true;
	if (path_is_folder(path))
		return fail_at(error, path, 0, "is a folder; --export takes the file to write");
	if (access(path_exists(path) ? path : path_parent(inquiry->arena, path), W_OK) != 0)
		return fail_at(error, path, 0, "cannot write: %s", strerror(errno));
	if (request->force || !export_would_destroy(path))
		return true;
	error_set(error, path, 0, "exists, and is no earlier export");
	return fail_hinting(error, "--force replaces it");
}

struct export export_make(const struct inquiry *inquiry, const struct export_request *request,
			  const struct changes *found)
{
	bool is_preset = request->format == FORMAT_PRESET;
	struct changes choices = choices_find(inquiry, found, !is_preset);
	struct export export = { 0 };

	choices_sift(inquiry, is_preset ? choices_as_settings(inquiry, choices) : choices, &export);
	export_render(inquiry, request, &export);
	return export;
}

struct changes export_choices(const struct inquiry *inquiry)
{
	return choices_find(inquiry, NULL, false);
}
