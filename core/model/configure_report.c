#include "core/model/configure_report.h"

#include "core/base/buffer.h"
#include "core/base/path.h"
#include "core/data/schema.h"

#define REPORT_NAME "configured.yml"

static struct options read_overrides(struct schema *schema, const struct node *node)
{
	struct nodes items = schema_items(schema, node);
	struct options overrides = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "name value place");

		PUSH(schema->arena, &overrides,
		     (struct option){ .name = schema_required_text(schema, map, "name"),
				      .value = schema_required_text(schema, map, "value"),
				      .help = schema_required_text(schema, map, "place") });
	}
	options_sort(&overrides);
	return overrides;
}

const struct configure_report *configure_report_load(struct arena *arena, const char *journal,
						     const struct store *store)
{
	struct schema schema = { .arena = arena, .error = &(struct error){ 0 } };
	struct image file;

	if (!file_read(arena, path_join(arena, journal, REPORT_NAME), &file, schema.error))
		return NULL;

	const struct node *root =
		schema_open(&schema, &file, "cache failure failed_option traced no_cuda overrides");
	struct configure_report *report = ARENA_NEW(arena, struct configure_report);
	const char *digest = schema_text(&schema, node_get(root, "cache"));

	*report =
		(struct configure_report){ schema_text(&schema, node_get(root, "failure")),
					   schema_text(&schema, node_get(root, "failed_option")),
					   schema_truth(&schema, node_get(root, "traced")) == YES,
					   schema_truth(&schema, node_get(root, "no_cuda")) == YES,
					   read_overrides(&schema, node_get(root, "overrides")) };

	/* A configure outside ptconf may have succeeded since, and changed nothing in the cache. */
	if (schema.failed || (report->failure && store->generated_at > path_written_at(file.path)))
		return NULL;
	return text_equal(digest, image_digest(arena, store->files.items)) ? report : NULL;
}

static void put_text(struct buffer *out, const char *key, const char *text)
{
	if (text)
		buffer_printf(out, "%s: %s\n", key, yaml_scalar(out->arena, text));
}

void configure_report_save(struct arena *arena, const char *journal, const struct store *store,
			   const struct configure_report *report)
{
	struct buffer out = { .arena = arena };

	buffer_printf(&out, "ptconf: %d\ncache: \"%s\"\ntraced: %s\n", FORMAT_VERSION,
		      image_digest(arena, store->files.items),
		      report->is_traced ? "true" : "false");
	put_text(&out, "no_cuda", report->has_no_cuda ? "true" : NULL);
	put_text(&out, "failure", report->failure);
	put_text(&out, "failed_option", report->failed_option);
	buffer_puts(&out, "overrides:\n");
	FOR_EACH(const struct option, option, report->overrides) {
		put_text(&out, "  - name", option->name);
		put_text(&out, "    value", option->value);
		put_text(&out, "    place", option->help);
	}

	struct image file =
		image_of_text(path_join(arena, journal, REPORT_NAME), buffer_text(&out));

	file_write_like(&file, store->file, &(struct error){ 0 });
}
