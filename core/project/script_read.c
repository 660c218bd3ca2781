/* Reads the `script` of a project file. */
#include <string.h>

#include "core/project/script.h"

static void read_source(struct schema *schema, const struct node *map, struct script_answer *answer)
{
	static const char *const keys[] = { [SOURCE_VALUE] = "value",
					    [SOURCE_CHOSEN] = "chosen",
					    [SOURCE_GIVEN] = "given",
					    [SOURCE_FOUND] = "found",
					    [SOURCE_CHOICES] = "choices" };

	for (enum answer_source source = SOURCE_VALUE; source < COUNT_OF(keys); source++) {
		const struct node *node = node_get(map, keys[source]);

		if (!node)
			continue;
		if (answer->source)
			schema_fail(schema, map,
				    "give only one of value, chosen, given, found and choices");
		answer->source = source;
		if (source == SOURCE_VALUE)
			answer->value = operand_read(schema, node);
		else if (source == SOURCE_FOUND || source == SOURCE_CHOICES)
			answer->pattern = schema_regex(schema, node);
		else
			answer->flag = schema_text(schema, node);
	}
}

static struct script_answer read_answer(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(
		schema, node, "when argument env value chosen given found joined_by choices");
	const char *argument = schema_text(schema, node_get(map, "argument")),
		   *variable = schema_text(schema, node_get(map, "env"));
	struct script_answer answer = {
		.when = conditions_read(schema, node_get(map, "when")),
		.name = text_or(argument, variable),
		.is_variable = variable != NULL,
		.separator = text_or(schema_text(schema, node_get(map, "joined_by")), " "),
	};

	read_source(schema, map, &answer);
	if (!argument == !variable)
		schema_fail(schema, node, "give exactly one of argument and env");
	else if (variable && (!answer.source || answer.source == SOURCE_CHOICES))
		schema_fail(schema, node, "env needs one of value, chosen, given and found");
	return answer;
}

static struct script_cases read_cases(struct schema *schema, const struct node *node,
				      const char *keys)
{
	struct nodes items = schema_items(schema, node);
	struct script_cases cases = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, keys);

		PUSH(schema->arena, &cases,
		     (struct script_case){ conditions_read(schema, node_get(map, "when")),
					   schema_strings(schema, node_get(map, "lines")) });
	}
	return cases;
}

/* Undo writes these files, so they must be in the source folder. */
static struct strings read_files(struct schema *schema, const struct node *node)
{
	struct strings files = schema_strings(schema, node);

	if (node && !files.count)
		schema_fail(schema, node, "'writes' needs a file");
	FOR_EACH_STRING(file, files)
		if (!*file || *file == '/' || strstr(file, ".."))
			schema_fail(schema, node, "'%s' is not a path below the source folder",
				    file);
	return files;
}

const struct project_script *project_script_read(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(
		schema, node,
		"name writes decides launch due downloads_bazel expected commands answers");

	if (!map)
		return NULL;

	struct nodes answers = schema_items(schema, node_get(map, "answers"));
	struct project_script *script = ARENA_NEW(schema->arena, struct project_script);

	*script = (struct project_script){
		.name = schema_required_text(schema, map, "name"),
		.writes = read_files(schema, schema_require(schema, map, "writes")),
		.decides = schema_regex(schema, node_get(map, "decides")),
		.launch = schema_regex(schema, node_get(map, "launch")),
		.due = read_cases(schema, node_get(map, "due"), "when"),
		.downloads_builder = read_cases(schema, node_get(map, "downloads_bazel"), "when"),
		.expected = read_cases(schema, node_get(map, "expected"), "when lines"),
		.recipes = recipes_read(schema, schema_require(schema, map, "commands")),
	};
	FOR_EACH(const struct node, answer, answers)
		PUSH(schema->arena, &script->answers, read_answer(schema, answer));
	return script;
}
