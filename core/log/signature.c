#include "core/log/signature.h"

#include "core/data/files.h"

/*
 * What a space in a pattern matches. CMake rewraps a tool's message, and a forum may quote it with
 * > or turn its spaces into no-break spaces.
 */
#define ANY_GAP "[\\s>\\xc2\\xa0]++"

static const struct regex *read_pattern(struct schema *schema, const struct node *node,
					const char *pattern)
{
	const struct regex *regex =
		schema_pattern(schema, node,
			       arena_printf(schema->arena, "(?m)%s",
					    text_replace(schema->arena, pattern, " ", ANY_GAP)));

	regex_jit_compile(regex);
	return regex;
}

static const struct rule *known_rule(struct schema *schema, const struct node *node,
				     const struct rules *rules, const char *id)
{
	struct error why;
	const struct rule *rule = rules_find(rules, id, &why);

	if (!rule)
		schema_fail_hinting(schema, node, why.message, why.hint);
	return rule;
}

/*
 * The rule to report when no suspect fires. An ordinary rule's message uses facts that are unknown
 * without a build folder, so the signature must then give its own message.
 */
static struct rule fallback_rule(struct schema *schema, const struct node *map,
				 const struct rule *named)
{
	struct rule rule = *named;

	if (!named->only_in_logs)
		rule = (struct rule){ .id = named->id,
				      .severity = named->severity,
				      .message = template_read(
					      schema, schema_require(schema, map, "message")) };
	rule.when = conditions_read(schema, node_get(map, "when"));
	rule.message = text_or(template_read(schema, node_get(map, "message")), rule.message);
	rule.otherwise = text_or(template_read(schema, node_get(map, "otherwise")), rule.otherwise);
	if (node_get(map, "options"))
		rule.options = templates_read(schema, node_get(map, "options"));
	return rule;
}

static struct signature read_signature(struct schema *schema, const struct node *node,
				       const struct rules *rules)
{
	const struct node *map =
		schema_map(schema, node, "match rules when options message otherwise");
	struct strings patterns = schema_strings(schema, schema_require(schema, map, "match"));
	struct signature signature = { .related_rules = schema_strings(
					       schema, schema_require(schema, map, "rules")) };

	FOR_EACH_STRING(pattern, patterns)
		PUSH(schema->arena, &signature, read_pattern(schema, node, pattern));
	if (!signature.related_rules.count)
		schema_fail(schema, node, "'rules' must name at least one rule");
	FOR_EACH_STRING(id, signature.related_rules) {
		const struct rule *rule = known_rule(schema, node, rules, id);

		if (rule && !signature.rule.id)
			signature.rule = fallback_rule(schema, map, rule);
	}
	return signature;
}

bool signatures_load(const struct context *context, const struct rules *rules,
		     struct signatures *signatures, struct error *error)
{
	struct schema schema = { .arena = context->arena,
				 .error = error,
				 .overrun = context->overrun };
	struct images files;

	if (!data_collect(context, "signatures", &files, error))
		return false;
	for (size_t i = files.count; i-- > 0;) {
		struct nodes items = schema_items(
			&schema, node_get(schema_open(&schema, &files.items[i], "signatures"),
					  "signatures"));

		FOR_EACH(const struct node, item, items)
			PUSH(schema.arena, signatures, read_signature(&schema, item, rules));
	}
	return !schema.failed;
}
