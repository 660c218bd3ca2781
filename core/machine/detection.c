#include "core/machine/detection.h"

#include <sys/auxv.h>
#include <unistd.h>

#include "core/machine/resources.h"

static bool is_linked_statically(void)
{
	return getauxval(AT_BASE) == 0;
}

/*
 * A static ptconf contains the glibc of the machine that built it, so it asks getconf for this
 * machine's version. Returns false while it waits for the answer.
 */
static bool ask_for_glibc(struct detection *detection)
{
	const char *getconf =
		is_linked_statically() ? detection_locate(detection, NULL, "getconf") : NULL;
	const struct answer *answer =
		getconf ? probes_ask_words(detection->probes, NULL, getconf, "GNU_LIBC_VERSION")
			: NULL;

	if (answer)
		detection->machine->glibc = regex_find(detection->context->arena,
						       "^glibc (\\d[\\d.]*)", answer->output);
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

struct detection *detection_start(const struct context *context, const struct tables *tables,
				  struct machine *machine)
{
	struct detection *detection = ARENA_NEW(context->arena, struct detection);

	*detection = (struct detection){ .context = context,
					 .tables = tables,
					 .probes = probes_new(context, PROBE_DEADLINE_MS),
					 .machine = machine };
	*machine = machine_unknown();
	machine->cpu = cpu_detect(context, &tables->isas);
	machine->glibc = is_linked_statically() ? NULL : glibc_version(context->arena);
	resources_detect(context, machine);
	return detection;
}

bool detection_busy(const struct detection *detection)
{
	return !detection->searched || probes_busy(detection->probes);
}

bool detection_step(struct detection *detection, int wait_ms)
{
	if (detection->searched && !probes_poll(detection->probes, wait_ms))
		return false;
	if (!detection->glibc_settled)
		detection->glibc_settled = ask_for_glibc(detection);
	if (!detection->gpus_settled)
		detection->gpus_settled = gpus_detect(detection);
	if (!detection->machine->tools.known)
		detection->machine->tools.known = tools_detect(detection);
	return true;
}
