#include "core/workspace/knowledge.h"

#include "core/change/library.h"
#include "core/machine/profile.h"

enum { WAIT_MS = 100 };

bool knowledge_open(const struct context *context, const char *machine,
		    struct knowledge **knowledge, struct error *error)
{
	struct knowledge *new = *knowledge = ARENA_NEW(context->arena, struct knowledge);

	new->context = context;
	if (!tables_load(context, &new->tables, error) ||
	    !projects_load(context, &new->projects, error))
		return false;
	if (machine)
		return profile_open(context, &new->tables, machine, &new->host, error);
	new->detection = detection_start(context, &new->tables, &new->host);
	return true;
}

void knowledge_close(struct knowledge *knowledge)
{
	if (knowledge && knowledge->detection)
		probes_stop(knowledge->detection->probes);
}

bool knowledge_want_rules(struct knowledge *knowledge, struct error *error)
{
	return knowledge->rules.count ||
	       (tables_add_cuda(knowledge->context, &knowledge->tables, error) &&
		rules_load(knowledge->context, &knowledge->rules, error));
}

void knowledge_want_bazel(struct knowledge *knowledge)
{
	if (knowledge->detection)
		knowledge->detection->includes_bazel = true;
}

bool knowledge_want_signatures(struct knowledge *knowledge, struct error *error)
{
	if (knowledge->signatures.count ||
	    signatures_load(knowledge->context, &knowledge->rules, &knowledge->signatures, error))
		return true;
	knowledge->signatures.count = 0;
	return false;
}

bool knowledge_check_patterns(const struct knowledge *knowledge, struct error *error)
{
	const struct error *overrun = knowledge->context->overrun;

	if (*overrun->message)
		*error = *overrun;
	return !*overrun->message;
}

bool knowledge_wait(struct knowledge *knowledge)
{
	bool waited = false;

	for (; knowledge->detection && detection_busy(knowledge->detection); waited = true)
		detection_step(knowledge->detection, WAIT_MS);
	return waited;
}

const char *knowledge_detect(struct knowledge *knowledge)
{
	knowledge_want_bazel(knowledge);
	knowledge_wait(knowledge);
	return profile_text(knowledge->context->arena, &knowledge->host);
}

struct presets knowledge_presets(const struct knowledge *knowledge)
{
	return library_list(knowledge->context, &knowledge->tables.isas);
}

const struct rule *knowledge_rule(const struct knowledge *knowledge, const char *id,
				  struct error *error)
{
	return rules_find(&knowledge->rules, id, error);
}

struct facts knowledge_facts(const struct knowledge *knowledge)
{
	return facts_public(knowledge->context->arena);
}

const struct log_patterns *knowledge_log_patterns(struct knowledge *knowledge)
{
	if (!knowledge->log_patterns.error)
		knowledge->log_patterns = log_patterns_load(knowledge->context);
	return &knowledge->log_patterns;
}

enum line_kind knowledge_line_kind(struct knowledge *knowledge, const char *line)
{
	return line_kind(knowledge_log_patterns(knowledge), line);
}
