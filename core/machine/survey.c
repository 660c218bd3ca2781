#include "core/machine/survey.h"

#include <unistd.h>

#include "core/machine/resources.h"

static const char *glibc_version(struct arena *arena)
{
	char name[64] = "";

#ifdef _CS_GNU_LIBC_VERSION
	confstr(_CS_GNU_LIBC_VERSION, name, sizeof(name));
#endif
	return arena_strdup(arena, text_after(name, "glibc "));
}

struct survey *survey_start(const struct context *context, const struct tables *tables,
			    struct machine *machine)
{
	struct survey *survey = ARENA_NEW(context->arena, struct survey);

	*survey = (struct survey){ .context = context,
				   .tables = tables,
				   .probes = probes_new(context, PROBE_DEADLINE_MS),
				   .machine = machine };
	*machine = machine_unknown();
	machine->cpu = cpu_detect(context, &tables->isas);
	machine->glibc = glibc_version(context->arena);
	resources_detect(context, machine);
	return survey;
}

bool survey_busy(const struct survey *survey)
{
	return !survey->searched || probes_busy(survey->probes);
}

bool survey_step(struct survey *survey, int wait_ms)
{
	if (survey->searched && !probes_poll(survey->probes, wait_ms))
		return false;
	if (!survey->gpus_settled)
		survey->gpus_settled = gpus_detect(survey);
	if (!survey->machine->tools.known)
		survey->machine->tools.known = tools_detect(survey);
	return true;
}
