/* Writing the choices to a file for a teammate. Its name says in which format. */
#include "tui/screen/actions.h"
#include "tui/text/describe.h"

static void show(struct app *app, const struct export *export, const char *path)
{
	struct page page = { .arena = app->frame };
	struct strings lines = text_split(page.arena, export->text, "\n");

	describe_export(&page, export, path);
	if (workspace_has_edits(app->workspace))
		page_text(&page, STYLE_WARNING, "It includes the edits that are not written yet.");
	page_gap(&page);
	FOR_EACH_STRING(line, lines)
		page_text(&page, *line == '#' ? STYLE_DIM : STYLE_PLAIN, line);
	page_append(pager_open(app, &text_view, "Export"), &page);
}

static void write_export(struct app *app, const char *answer)
{
	(void)answer;
	app_settle(app);

	const struct inquiry *inquiry = workspace_inquiry(app->workspace);
	const char *path = app->export_path;
	struct export_request request = { format_of_path(app->frame, path), path, true };
	struct export export = export_make(inquiry, &request, NULL);
	struct image file = image_of_text(path, export.text);
	struct error error;

	if (export_is_possible(inquiry, &request, &error) && file_deliver(&file, &error))
		show(app, &export, path);
	else
		app_complain(app, &error);
}

/* No shell stands between the prompt and the file. */
static const char *expand_home(const struct app *app, const char *path)
{
	const char *home = env_get(app->session->knowledge->context->env, "HOME"),
		   *rest = text_after(path, "~/");

	return home && rest ? arena_printf(app->session->arena, "%s/%s", home, rest)
			    : arena_strdup(app->session->arena, path);
}

static void take_path(struct app *app, const char *path)
{
	if (!*path)
		return;
	app->export_path = expand_home(app, path);
	if (export_would_destroy(app->export_path))
		prompt_confirm(app, "That file is no earlier export. Replace it? (y/n) ",
			       write_export);
	else
		write_export(app, NULL);
}

void action_export(struct app *app)
{
	prompt_open(app, "Export to: ", text_or(app->export_path, "preset.yml"), take_path)
		->line.completion = COMPLETE_FILES;
	app_say(app, STYLE_DIM, "%s",
		workspace_inquiry(app->workspace)->config.store->system->configure
			? "A preset, unless it is named *.cmake, CMakeUserPresets.json or *.sh"
			: "A preset, unless it is named *.bazelrc or *.sh");
}
