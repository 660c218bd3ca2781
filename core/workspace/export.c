/* Exports of an open build folder. */
#include "core/workspace/private.h"

bool workspace_prepare_export(struct workspace *workspace, const char *format,
			      struct export_request *request, struct error *error)
{
	const struct scenario *scenario = workspace_scenario(workspace);

	return export_choose_format(scenario, format, request, error) &&
	       export_can_write(scenario->arena, request, error);
}

bool workspace_export_would_destroy(const char *path)
{
	return export_would_destroy(path);
}

bool workspace_export(struct workspace *workspace, struct arena *arena,
		      const struct export_request *request, const struct observer *observer,
		      struct export *export, struct error *error)
{
	workspace_wait_for_probes(workspace);

	struct scenario scenario = workspace_copy_scenario(workspace, arena);
	struct changes found;

	if (observer && !defaults_compare(&scenario, observer, &found, error))
		return false;
	*export = export_make(&scenario, request, observer ? &found : NULL);
	return true;
}

struct strings workspace_chosen_names(const struct workspace *workspace, struct arena *arena)
{
	struct scenario written = workspace_written(workspace, arena);
	struct changes choices = export_choices(&written);
	struct strings names = { 0 };

	FOR_EACH(const struct change, choice, choices)
		PUSH(arena, &names, arena_strdup(arena, choice->name));
	strings_sort(&names);
	return names;
}
