#include "core/workspace/knowledge.h"

#include "core/machine/profile.h"

enum { WAIT_MS = 100 };

bool knowledge_open(const struct context *context, const char *machine,
		    struct knowledge **knowledge, struct error *error)
{
	struct knowledge *new = *knowledge = ARENA_NEW(context->arena, struct knowledge);

	new->context = context;
	if (!tables_load(context->arena, &new->tables, error) ||
	    !projects_load(context, &new->projects, error))
		return false;
	if (machine)
		return profile_open(context, &new->tables, machine, &new->host, error);
	new->survey = survey_start(context, &new->tables, &new->host);
	return true;
}

void knowledge_close(struct knowledge *knowledge)
{
	if (knowledge && knowledge->survey)
		probes_stop(knowledge->survey->probes);
}

bool knowledge_want_rules(struct knowledge *knowledge, struct error *error)
{
	return knowledge->rules.count ||
	       (tables_add_cuda(knowledge->context->arena, &knowledge->tables, error) &&
		rules_load(knowledge->context, &knowledge->rules, error));
}

void knowledge_want_bazel(struct knowledge *knowledge)
{
	if (knowledge->survey)
		knowledge->survey->wants_bazel = true;
}

bool knowledge_want_signatures(struct knowledge *knowledge, struct error *error)
{
	if (knowledge->signatures.count ||
	    signatures_load(knowledge->context, &knowledge->rules, &knowledge->signatures, error))
		return true;
	knowledge->signatures.count = 0;
	return false;
}

bool knowledge_is_sound(const struct knowledge *knowledge, struct error *error)
{
	const struct error *overrun = knowledge->context->overrun;

	if (*overrun->message)
		*error = *overrun;
	return !*overrun->message;
}

bool knowledge_wait(struct knowledge *knowledge)
{
	bool waited = false;

	for (; knowledge->survey && survey_busy(knowledge->survey); waited = true)
		survey_step(knowledge->survey, WAIT_MS);
	return waited;
}
