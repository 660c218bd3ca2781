#include "core/log/signature.h"

#include <assert.h>
#include <string.h>

#include "core/data/files.h"

static const struct rule *known_rule(struct schema *schema, const struct rules *rules,
				     const struct node *node, const char *id)
{
	struct error why;
	const struct rule *rule = rules_find(rules, id, &why);

	if (!rule)
		schema_fail_hinting(schema, node, why.message, why.hint);
	return rule;
}

static void fail_without_message(struct schema *schema, const struct node *map,
				 const struct rule *named)
{
	if (data_is_builtin(map->file) && !data_is_builtin(named->file))
		schema_fail(schema, &(struct node){ .file = named->file },
			    "a built-in signature takes its text from the rule '%s', so the rule "
			    "that replaces it needs 'only_in_logs: true' and a 'message'",
			    named->id);
	schema_require(schema, map, "message");
}

/*
 * The rule to report when no related rule fires. An ordinary rule's message uses facts that are
 * unknown without a build folder, so the signature must then give its own message.
 */
static struct rule fallback_rule(struct schema *schema, const struct node *map,
				 const struct rule *named)
{
	struct rule rule = *named;

	if (!named->only_in_logs)
		rule = (struct rule){ .id = named->id,
				      .severity = named->severity,
				      .explain = named->explain,
				      .brief = named->brief && !strchr(named->brief, '{')
						       ? named->brief
						       : NULL,
				      .only_in_logs = true };
	if (!rule.message && !node_get(map, "message"))
		fail_without_message(schema, map, named);
	rule.file = map->file;
	rule.when = conditions_read(schema, node_get(map, "when"));
	rule.message = text_or(template_read(schema, node_get(map, "message")), rule.message);
	rule.otherwise = text_or(template_read(schema, node_get(map, "otherwise")), rule.otherwise);
	if (node_get(map, "options"))
		rule.options = templates_read(schema, node_get(map, "options"));
	if (node_get(map, "fixes") || node_get(map, "flags"))
		rule.fix_templates = fix_templates_read(schema, map);
	return rule;
}

static void read_about(struct schema *schema, const struct signatures *signatures,
		       const struct node *node, struct signature *signature)
{
	struct nodes entries = schema_entries(schema, node);

	FOR_EACH(const struct node, entry, entries) {
		if (signature->inquiry || !inquiry_find(signatures, entry->key))
			schema_fail(schema, entry,
				    "'about' takes one subject, such as {program: nvcc}");
		signature->inquiry = entry->key;
		signature->subject = schema_text(schema, entry);
	}
}

static const struct signature *read_signature(struct schema *schema,
					      const struct signatures *signatures,
					      const struct signature_entry *entry)
{
	const struct node *map = entry->node;
	struct signature *signature = ARENA_NEW(schema->arena, struct signature);

	*signature = (struct signature){
		.near = patterns_read(schema, node_get(map, "near"), entry->parts),
		.not_near = patterns_read(schema, node_get(map, "not_near"), entry->parts),
		.related_rules = schema_strings(schema, schema_require(schema, map, "rules")),
		.certainty = (enum certainty)schema_choice(schema, node_get(map, "certainty"),
							   "certain likely possible"),
		.is_general = schema_truth(schema, node_get(map, "general")) == YES,
		.line = map->line,
		.position = (size_t)(entry - signatures->items),
	};
	read_about(schema, signatures, node_get(map, "about"), signature);
	if (!signature->related_rules.count)
		schema_fail(schema, map, "'rules' must name at least one rule");
	FOR_EACH_STRING(id, signature->related_rules) {
		const struct rule *rule = known_rule(schema, signatures->rules, map, id);

		if (rule && !signature->rule.id)
			signature->rule = fallback_rule(schema, map, rule);
	}

	/* A rule may only warn that a step is likely to fail. Here it has failed. */
	if (entry->only_errors)
		signature->rule.severity = SEVERITY_ERROR;
	return signature;
}

const struct signature *signature_of(const struct signatures *signatures,
				     struct signature_entry *entry)
{
	if (!entry->signature) {
		struct schema schema = schema_for(signatures->context, &(struct error){ 0 });

		entry->signature = read_signature(&schema, signatures, entry);
		assert(!schema.failed);
	}
	return entry->signature;
}

/* An empty part is refused: parts that use it twice over could take for ever and add nothing. */
static struct nodes read_parts(struct schema *schema, const struct node *node)
{
	enum { MOST_PARTS = 100 };
	struct nodes parts = schema_entries(schema, node);

	if (parts.count > MOST_PARTS)
		schema_fail(schema, node, "more than %d parts", MOST_PARTS);
	FOR_EACH(const struct node, part, parts)
		if (is_empty(schema_text(schema, part)))
			schema_fail(schema, part, "the part '%s' is empty", part->key);
	return schema->failed ? (struct nodes){ 0 } : parts;
}

static void add_file(struct schema *schema, struct signatures *signatures, const struct image *file)
{
	const struct node *root = schema_open(schema, file, "only_errors parts signatures");
	bool only_errors = schema_truth(schema, node_get(root, "only_errors")) == YES;
	bool defers = root && schema_may_defer(schema, root);
	struct nodes items = schema_items(schema, node_get(root, "signatures"));
	struct nodes parts = read_parts(schema, node_get(root, "parts"));

	FOR_EACH(const struct node, item, items) {
		if (!defers &&
		    !schema_map(schema, item,
				"match near not_near rules when certainty general "
				"only_errors about options message otherwise fixes flags"))
			return;

		enum truth own = schema_truth(schema, node_get(item, "only_errors"));

		PUSH(schema->arena, signatures,
		     (struct signature_entry){
			     patterns_read(schema, schema_require(schema, item, "match"), parts),
			     own == UNKNOWN ? only_errors : own == YES, item, parts });

		/* Without a message of its own it depends on a rule, which the user may have
		 * replaced. */
		if (!defers || !node_get(item, "message"))
			LAST(*signatures)->signature =
				read_signature(schema, signatures, LAST(*signatures));
	}
}

static void read_inquiries(struct schema *schema, struct signatures *signatures)
{
	const struct node *root =
		schema_open(schema, data_builtin("tables/inquiries.yml"), "inquiries");
	struct nodes entries = schema_entries(schema, node_get(root, "inquiries"));

	FOR_EACH(const struct node, entry, entries) {
		const struct node *map =
			schema_map(schema, entry, "rules subject options also fixes");

		PUSH(schema->arena, &signatures->inquiries,
		     (struct inquiry){
			     entry->key,
			     { .options = templates_read(schema, node_get(map, "options")),
			       .additions = additions_read(schema, node_get(map, "also")),
			       .fix_templates = fix_templates_read(schema, map) },
			     schema_strings(schema, node_get(map, "rules")),
			     schema_regex(schema, node_get(map, "subject")) });
	}
}

bool signatures_load(const struct context *context, const struct rules *rules,
		     struct signatures *signatures, struct error *error)
{
	struct schema schema = schema_for(context, error);
	struct images files;

	if (!data_collect(context, "signatures", &files, error))
		return false;
	*signatures = (struct signatures){ .context = context,
					   .rules = rules,
					   .patterns = log_patterns_load(context),
					   .translator = translator_new(context->arena) };
	read_inquiries(&schema, signatures);
	for (size_t i = files.count; i-- > 0;)
		add_file(&schema, signatures, &files.items[i]);
	return !schema.failed;
}

const struct inquiry *inquiry_find(const struct signatures *signatures, const char *name)
{
	FOR_EACH(const struct inquiry, inquiry, signatures->inquiries)
		if (text_equal(inquiry->name, name))
			return inquiry;
	return NULL;
}
