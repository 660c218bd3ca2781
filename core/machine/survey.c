#include "core/machine/survey.h"

#include <sys/auxv.h>
#include <unistd.h>

#include "core/machine/resources.h"

static bool is_linked_statically(void)
{
	return getauxval(AT_BASE) == 0;
}

/* A static ptconf has the glibc of the machine that built it, so it asks. False while it waits. */
static bool ask_for_glibc(struct survey *survey)
{
	const char *getconf =
		is_linked_statically() ? survey_locate(survey, NULL, "getconf") : NULL;
	const struct answer *answer =
		getconf ? probes_ask_words(survey->probes, NULL, getconf, "GNU_LIBC_VERSION")
			: NULL;

	if (answer)
		survey->machine->glibc =
			regex_find(survey->context->arena, "^glibc (\\d[\\d.]*)", answer->output);
	return answer || !getconf;
}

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
	machine->glibc = is_linked_statically() ? NULL : glibc_version(context->arena);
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
	if (!survey->glibc_settled)
		survey->glibc_settled = ask_for_glibc(survey);
	if (!survey->gpus_settled)
		survey->gpus_settled = gpus_detect(survey);
	if (!survey->machine->tools.known)
		survey->machine->tools.known = tools_detect(survey);
	return true;
}
