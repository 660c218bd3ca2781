/* Exports the choices to a file. The file's name selects the format. */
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
	struct export_request request = { .path = app->export_path, .force = true };
	struct export export;
	struct error error;

	(void)answer;
	app_wait_for_probes(app);
	if (!workspace_prepare_export(app->workspace, NULL, &request, &error) ||
	    !workspace_export(app->workspace, app->frame, &request, NULL, &export, &error)) {
		app_show_error(app, &error);
		return;
	}

	struct image file = image_of_text(request.path, export.text);

	if (file_write_or_stream(&file, &error))
		show(app, &export, request.path);
	else
		app_show_error(app, &error);
}

/* The path is typed at a prompt and not in a shell, so "~/" has to be expanded here. */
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
	if (workspace_export_would_destroy(app->export_path))
		prompt_confirm(app, "That file exists and is not an export. Replace it? (y/n) ",
			       write_export);
	else
		write_export(app, NULL);
}

void action_export(struct app *app)
{
	prompt_open(app, "Export to: ", text_or(app->export_path, "preset.yml"), take_path)
		->line.completion = COMPLETE_FILES;
	app_say(app, STYLE_DIM, "%s",
		workspace_scenario(app->workspace)->config.store->system->words.export_hint);
}
