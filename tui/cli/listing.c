#include "tui/cli/listing.h"

#include "core/model/flag.h"
#include "tui/cli/output.h"
#include "tui/text/display.h"

enum { FLAG_COLUMNS = 48 };

static void show_entries(struct arena *arena, const struct store *store)
{
	FOR_EACH(const struct option, option, store->options)
		if (type_is_editable(option->type))
			printf("%s:%s=%s\n", display_safe(arena, option->name),
			       type_name(option->type), display_safe(arena, option->value));
}

static void show_flags(struct arena *arena, const struct store *store)
{
	FOR_EACH(const struct option, flag, store->flags)
		printf("%-*s # %s%s\n", FLAG_COLUMNS,
		       display_safe(arena, mention_word(arena, flag)),
		       display_safe(arena, flag_origin(arena, flag, store->folder)),
		       flag->overridden_by ? ", overridden" : "");
}

static void warn_if_refused(struct session *session)
{
	const struct finding *blocker = workspace_blocker(session->workspace);
	struct error error;

	if (!blocker || session->args->check)
		return;
	error_set(&error, NULL, 0, "%s", blocker->message);
	error_hint(&error, "the list has only what could be read; --check says more");
	output_error(session->arena, &error);
}

void listing_show(struct session *session)
{
	bool has_flags = workspace_scenario(session->workspace)
				 ->config.store->system->capabilities.has_flags;

	/* The flags depend on Bazel's version. */
	if (has_flags) {
		workspace_wait_for_probes(session->workspace);
		warn_if_refused(session);
	}
	if (!session->args->json)
		(has_flags ? show_flags : show_entries)(
			session->arena,
			config_listed_store(&workspace_scenario(session->workspace)->config));
}
