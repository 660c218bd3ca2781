#include "core/rules/rule.h"

#include <string.h>

#include "core/data/files.h"

#define EDIT_KEYS "each option env setting set unset if_present"

static const struct fact *read_each(struct schema *schema, const struct node *node)
{
	const char *name = schema_text(schema, node);
	const struct fact *fact = name ? fact_require(schema, node, name) : NULL;

	if (fact && fact->type != FACT_LIST)
		schema_fail(schema, node, "'each' takes a list, but the fact %s is not a list",
			    name);
	return fact;
}

static struct edit read_edit(struct schema *schema, const struct node *map)
{
	struct edit edit = {
		.each = read_each(schema, node_get(map, "each")),
		.target = term_read(schema, map),
		.unsets = schema_truth(schema, node_get(map, "unset")) == YES,
		.if_present = schema_truth(schema, node_get(map, "if_present")) == YES,
	};

	edit.value = operand_read(schema, edit.unsets ? NULL : schema_require(schema, map, "set"));
	return edit;
}

/* A fix of one assignment may be written without `changes`. */
static struct fix_template read_fix_template(struct schema *schema, const struct node *node)
{
	const struct node *several = node_get(node, "changes"), *search = node_get(node, "search");
	const struct node *map = schema_map(schema, node,
					    search    ? "search when cost"
					    : several ? "changes try_each when cost safe"
						      : EDIT_KEYS " try_each when cost safe");
	struct nodes edits = schema_items(schema, several);
	struct fix_template fix_template = {
		.try_each = read_each(schema, node_get(map, "try_each")),
		.when = conditions_read(schema, node_get(map, "when")),
		.cost = template_read(schema, node_get(map, "cost")),
		.safe = schema_truth(schema, node_get(map, "safe")) == YES,
	};

	if (search)
		fix_template.search =
			schema_choice(schema, search, "cpu cuda_archs") ? "cuda_archs" : "cpu";
	else if (!several)
		PUSH(schema->arena, &fix_template, read_edit(schema, map));
	FOR_EACH(const struct node, edit, edits)
		PUSH(schema->arena, &fix_template,
		     read_edit(schema, schema_map(schema, edit, EDIT_KEYS)));
	return fix_template;
}

static struct message_addition read_addition(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(schema, node, "when text");

	return (struct message_addition){ conditions_read(schema, node_get(map, "when")),
					  template_read(schema,
							schema_require(schema, map, "text")) };
}

/* Without `options`, a finding names the options and variables that the rule tests. */
static void name_tested_options(struct arena *arena, struct rule *rule)
{
	for (size_t i = 0; i <= rule->when.count; i++) {
		const struct term *subject = i < rule->when.count ? &rule->when.items[i].subject
								  : &rule->require.subject;

		if (subject->kind == TERM_OPTION || subject->kind == TERM_ENV)
			strings_add_once(arena, &rule->options, subject->name);
	}
}

static struct rule read_rule(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(schema, node,
					    "id severity blocks_configure retried only_in_logs "
					    "each when require options brief message "
					    "also fixes otherwise explain source covered_by");
	const struct node *each = node_get(map, "each");
	struct nodes additions = schema_items(schema, node_get(map, "also")),
		     fix_templates = schema_items(schema, node_get(map, "fixes"));
	struct rule rule = {
		.id = schema_required_text(schema, map, "id"),
		.severity = (enum severity)schema_choice(
			schema, schema_require(schema, map, "severity"), "error warning note"),
		.blocks_configure = schema_truth(schema, node_get(map, "blocks_configure")) == YES,
		.is_retried = schema_truth(schema, node_get(map, "retried")) == YES,
		.when = conditions_read(schema, node_get(map, "when")),
		.only_in_logs = schema_truth(schema, node_get(map, "only_in_logs")) == YES,
		.options = templates_read(schema, node_get(map, "options")),
		.brief = template_read(schema, node_get(map, "brief")),
		.message = template_read(schema, schema_require(schema, map, "message")),
		.otherwise = template_read(schema, node_get(map, "otherwise")),
		.explain = schema_text(schema, node_get(map, "explain")),
		.source = schema_text(schema, node_get(map, "source")),
		.covered_by = schema_strings(schema, node_get(map, "covered_by")),
		.file = node->file,
	};

	if (rule.id[strspn(rule.id, "abcdefghijklmnopqrstuvwxyz" DIGITS "-_.")])
		schema_fail(schema, node, "the id '%s' must be lower-case words joined by hyphens",
			    rule.id);
	if (!rule.only_in_logs)
		rule.require = condition_read(schema, schema_require(schema, map, "require"));
	if (each && each->kind == NODE_LIST)
		rule.each_of = schema_strings(schema, each);
	else
		rule.each = read_each(schema, each);
	if (!node_get(map, "options"))
		name_tested_options(schema->arena, &rule);
	FOR_EACH(const struct node, addition, additions)
		PUSH(schema->arena, &rule.additions, read_addition(schema, addition));
	FOR_EACH(const struct node, fix_template, fix_templates)
		PUSH(schema->arena, &rule.fix_templates, read_fix_template(schema, fix_template));
	return rule;
}

static void add_rule(struct schema *schema, struct rules *rules, const struct node *node)
{
	struct rule rule = read_rule(schema, node);
	size_t at = index_last(&rules->ids, rule.id);

	if (at == NO_POSITION) {
		PUSH(schema->arena, rules, rule);
		index_add(schema->arena, &rules->ids, rule.id);
		return;
	}

	struct rule *earlier = &rules->items[at];

	if (*earlier->file == '/' || *rule.file != '/')
		schema_fail(schema, node, "the id '%s' is already used in %s", rule.id,
			    earlier->file);
	*earlier = rule;
}

bool rules_load(const struct context *context, struct rules *rules, struct error *error)
{
	struct schema schema = { .arena = context->arena,
				 .error = error,
				 .overrun = context->overrun };
	struct images files;

	if (!data_collect(context, "rules", &files, error))
		return false;
	FOR_EACH(const struct image, file, files) {
		struct nodes items = schema_items(
			&schema, node_get(schema_open(&schema, file, "rules"), "rules"));

		FOR_EACH(const struct node, item, items)
			add_rule(&schema, rules, item);
	}
	return !schema.failed;
}

const struct rule *rules_find(const struct rules *rules, const char *id, struct error *error)
{
	size_t at = index_last(&rules->ids, id);

	if (at != NO_POSITION)
		return &rules->items[at];

	struct arena *scratch = arena_new();
	struct strings ids = { 0 };

	FOR_EACH(const struct rule, rule, *rules)
		PUSH(scratch, &ids, rule->id);
	error_set(error, NULL, 0, "unknown rule '%s'", id);
	if (!error_suggest(error, id, ids))
		error_hint(error, "'ptconf --list-rules' lists them");
	arena_free(scratch);
	return NULL;
}

struct value rule_subjects(const struct scenario *scenario, const struct rule *rule)
{
	if (rule->each)
		return rule->each->get(scenario);
	return rule->each_of.count ? value_list(scenario->arena, rule->each_of, NULL)
				   : (struct value){ 0 };
}
