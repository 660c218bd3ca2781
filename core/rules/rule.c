#include "core/rules/rule.h"

#include <string.h>

#include "core/data/files.h"

#define EDIT_KEYS "each option env setting set unset add separator if_present"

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

	const struct node *added = node_get(map, "add");

	if (added)
		edit.separator = text_or(schema_text(schema, node_get(map, "separator")), " ");
	edit.value = operand_read(
		schema, added || edit.unsets ? added : schema_require(schema, map, "set"));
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

/* `flags: {cxx: -fcommon}` is short for adding the flag to each of the build.cxx_options. */
static struct fix_template read_flags(struct schema *schema, const struct node *node)
{
	struct nodes entries =
		schema_entries(schema, schema_map(schema, node, "c cxx cuda link libraries"));
	struct fix_template fix_template = { 0 };

	FOR_EACH(const struct node, entry, entries) {
		const char *name = arena_printf(schema->arena, "{build.%s_options}",
						text_lower(schema->arena, entry->key));

		PUSH(schema->arena, &fix_template,
		     (struct edit){ .target = { .kind = TERM_OPTION, .name = name },
				    .value = operand_read(schema, entry),
				    .separator = " " });
	}
	return fix_template;
}

struct fix_templates fix_templates_read(struct schema *schema, const struct node *map)
{
	struct nodes items = schema_items(schema, node_get(map, "fixes"));
	struct fix_templates fix_templates = { 0 };

	if (node_get(map, "flags"))
		PUSH(schema->arena, &fix_templates, read_flags(schema, node_get(map, "flags")));
	FOR_EACH(const struct node, item, items)
		PUSH(schema->arena, &fix_templates, read_fix_template(schema, item));
	return fix_templates;
}

struct message_additions additions_read(struct schema *schema, const struct node *node)
{
	struct nodes items = schema_items(schema, node);
	struct message_additions additions = { 0 };

	FOR_EACH(const struct node, item, items) {
		const struct node *map = schema_map(schema, item, "when text decides");

		PUSH(schema->arena, &additions,
		     (struct message_addition){
			     conditions_read(schema, node_get(map, "when")),
			     template_read(schema, schema_require(schema, map, "text")),
			     schema_truth(schema, node_get(map, "decides")) == YES });
	}
	return additions;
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

/* An error if `node` is NULL. */
static enum severity severity_read(struct schema *schema, const struct node *node)
{
	return (enum severity)schema_choice(schema, node, "error warning note");
}

static const char *read_id(struct schema *schema, const struct node *map)
{
	const char *id = schema_required_text(schema, map, "id");

	if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz" DIGITS "-_.")])
		schema_fail(schema, map, "the id '%s' must be lower-case words joined by hyphens",
			    id);
	return id;
}

static struct rule read_rule(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(schema, node,
					    "id severity blocks_configure retried only_in_logs "
					    "each when require options brief message "
					    "also fixes otherwise explain source covered_by");
	const struct node *each = node_get(map, "each");
	struct rule rule = {
		.id = read_id(schema, map),
		.severity = severity_read(schema, schema_require(schema, map, "severity")),
		.blocks_configure = schema_truth(schema, node_get(map, "blocks_configure")) == YES,
		.is_retried = schema_truth(schema, node_get(map, "retried")) == YES,
		.when = conditions_read(schema, node_get(map, "when")),
		.only_in_logs = schema_truth(schema, node_get(map, "only_in_logs")) == YES,
		.options = templates_read(schema, node_get(map, "options")),
		.brief = template_read(schema, node_get(map, "brief")),
		.message = template_read(schema, schema_require(schema, map, "message")),
		.otherwise = template_read(schema, node_get(map, "otherwise")),
		.additions = additions_read(schema, node_get(map, "also")),
		.fix_templates = fix_templates_read(schema, map),
		.explain = schema_text(schema, node_get(map, "explain")),
		.source = schema_text(schema, node_get(map, "source")),
		.covered_by = schema_strings(schema, node_get(map, "covered_by")),
		.file = node->file,
	};

	if (!rule.only_in_logs)
		rule.require = condition_read(schema, schema_require(schema, map, "require"));
	if (each && each->kind == NODE_LIST)
		rule.each_of = schema_strings(schema, each);
	else
		rule.each = read_each(schema, each);
	if (!node_get(map, "options"))
		name_tested_options(schema->arena, &rule);
	return rule;
}

/* A cause is an error that only a log can show, and whose signatures have the message. */
static struct rule read_cause(struct schema *schema, const struct node *node)
{
	const struct node *map = schema_map(schema, node, "id severity brief explain");

	return (struct rule){ .id = read_id(schema, map),
			      .severity = severity_read(schema, node_get(map, "severity")),
			      .only_in_logs = true,
			      .brief = template_read(schema, schema_require(schema, map, "brief")),
			      .explain = schema_required_text(schema, map, "explain"),
			      .file = node->file };
}

static void add_rule(struct schema *schema, struct rules *rules, const struct node *node,
		     struct rule rule)
{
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

static void add_rules(struct schema *schema, const struct image *file, void *rules)
{
	const struct node *root = schema_open(schema, file, "rules causes");
	struct nodes items = schema_items(schema, node_get(root, "rules")),
		     causes = schema_items(schema, node_get(root, "causes"));

	FOR_EACH(const struct node, item, items)
		add_rule(schema, rules, item, read_rule(schema, item));
	FOR_EACH(const struct node, cause, causes)
		add_rule(schema, rules, cause, read_cause(schema, cause));
}

bool rules_load(const struct context *context, struct rules *rules, struct error *error)
{
	/* Room that is never used costs no memory, unlike the copies that growing leaves behind. */
	enum { AMPLE_ROOM = 512 };
	struct schema schema = schema_for(context, error);
	struct images files;

	RESERVE(context->arena, rules, AMPLE_ROOM);
	return data_collect(context, "rules", &files, error) &&
	       schema_read_files(&schema, files, add_rules, rules);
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

const struct rule *rule_with_severity(struct arena *arena, const struct rule *rule,
				      enum severity severity)
{
	struct rule *copy = ARENA_NEW(arena, struct rule);

	*copy = *rule;
	copy->severity = severity;
	copy->blocks_configure = copy->is_retried = false;
	return copy;
}
