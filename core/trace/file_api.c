#include "core/trace/file_api.h"

#include <unistd.h>

#include "core/base/path.h"
#include "core/data/json.h"

#define API_FOLDER ".cmake/api/v1"
#define CLIENT "client-ptconf"
#define QUERY "codemodel-v2"

void file_api_ask(struct arena *arena, const char *folder, bool wanted)
{
	const char *client = path_join(arena, folder, API_FOLDER "/query/" CLIENT);
	struct image query = image_of_text(path_join(arena, client, QUERY), "");
	struct error ignored;

	if (wanted && folder_create(client, &ignored))
		file_write_unsynced(&query, &ignored);
	if (!wanted && unlink(query.path) == 0)
		rmdir(client);
}

static const json_t *read_reply(struct arena *arena, const char *replies, const char *name)
{
	struct error ignored;
	struct image file;
	const json_t *root;

	return name &&
			       file_read(arena, path_join(arena, replies, path_base(name)), &file,
					 &ignored) &&
			       json_read(arena, &file, &root, &ignored)
		       ? root
		       : NULL;
}

/* The index that sorts last is the newest. */
static const json_t *read_code_model(struct arena *arena, const char *replies)
{
	struct strings names = path_list(arena, replies);
	const char *newest = NULL;

	FOR_EACH_STRING(name, names)
		newest = text_starts(name, "index-") ? name : newest;

	const json_t *answers = json_object_get(
		json_object_get(read_reply(arena, replies, newest), "reply"), CLIENT);

	return read_reply(arena, replies,
			  json_text_at(json_object_get(answers, QUERY), "jsonFile"));
}

static const json_t *item_at(const json_t *object, const char *key, const json_t *position)
{
	return json_is_integer(position) ? json_array_get(json_object_get(object, key),
							  (size_t)json_integer_value(position))
					 : NULL;
}

/* The node of the target's backtrace graph, or NULL. */
static const json_t *backtrace_of(struct arena *arena, const json_t *target, const char *flag)
{
	const json_t *group, *fragment;
	size_t i, k;

	json_array_foreach(json_object_get(target, "compileGroups"), i, group)
		json_array_foreach(json_object_get(group, "compileCommandFragments"), k, fragment)
			if (strings_has(text_split(arena, json_text_at(fragment, "fragment"), " "),
					flag))
				return item_at(json_object_get(target, "backtraceGraph"), "nodes",
					       json_object_get(fragment, "backtrace"));
	return NULL;
}

static struct script_line line_in_target(struct arena *arena, const struct store *store,
					 const json_t *target, const char *flag)
{
	const json_t *node = backtrace_of(arena, target, flag);
	const char *file = json_string_value(item_at(json_object_get(target, "backtraceGraph"),
						     "files", json_object_get(node, "file")));

	return (struct script_line){ file && store->source ? path_join(arena, store->source, file)
							   : NULL,
				     (int)json_integer_value(json_object_get(node, "line")) };
}

struct script_line file_api_flag_line(struct arena *arena, const struct store *store,
				      const char *target, const char *flag)
{
	const char *replies = path_join(arena, store->folder, API_FOLDER "/reply");
	const json_t *model = read_code_model(arena, replies), *configuration, *entry;
	struct script_line found = { 0 };
	size_t i, k;

	json_array_foreach(json_object_get(model, "configurations"), i, configuration)
		json_array_foreach(json_object_get(configuration, "targets"), k, entry)
			if (!found.path && text_equal(json_text_at(entry, "name"), target))
				found = line_in_target(
					arena, store,
					read_reply(arena, replies, json_text_at(entry, "jsonFile")),
					flag);
	return found;
}
