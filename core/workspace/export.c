/* Exports of an open build folder. */
#include "core/workspace/private.h"

bool workspace_prepare_export(struct workspace *workspace, const char *format,
			      struct export_request *request, struct error *error)
{
	const struct inquiry *inquiry = workspace_inquiry(workspace);

	return export_choose_format(inquiry, format, request, error) &&
	       export_can_write(inquiry->arena, request, error);
}

bool workspace_export_would_destroy(const char *path)
{
	return export_would_destroy(path);
}

bool workspace_export(struct workspace *workspace, struct arena *arena,
		      const struct export_request *request, const struct observer *observer,
		      struct export *export, struct error *error)
{
	workspace_settle(workspace);

	struct inquiry inquiry = workspace_lasting_inquiry(workspace, arena);
	struct changes found;

	if (observer && !defaults_compare(&inquiry, observer, &found, error))
		return false;
	*export = export_make(&inquiry, request, observer ? &found : NULL);
	return true;
}

struct strings workspace_chosen_names(const struct workspace *workspace, struct arena *arena)
{
	struct inquiry written = workspace_written(workspace, arena);
	struct changes choices = export_choices(&written);
	struct strings names = { 0 };

	FOR_EACH(const struct change, choice, choices)
		PUSH(arena, &names, arena_strdup(arena, choice->name));
	strings_sort(&names);
	return names;
}
