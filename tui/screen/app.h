/* The screen's state, and what its views and actions share. */
#ifndef PTCONF_APP_H
#define PTCONF_APP_H

#include "core/model/difference.h"
#include "core/model/list.h"
#include "tui/screen/prompt.h"
#include "tui/screen/rows.h"
#include "tui/session.h"

/* Bits, so that an action can belong to several. */
enum view_id {
	VIEW_OPTIONS = 1 << 0,
	VIEW_PRESETS = 1 << 1,
	VIEW_PLAN = 1 << 2,
	VIEW_TEXT = 1 << 3,
	VIEW_LOG = 1 << 4,
	VIEW_CONFIGURING = 1 << 5, /* the log, while it grows */
	VIEW_BUILDING = 1 << 6,
	VIEW_LIST = 1 << 7,
	VIEW_PICKER = 1 << 8,
};

/* A view reads the workspace and draws; it never parses or writes a file. */
struct view {
	enum view_id id;
	void (*draw)(struct app *app, struct canvas *canvas, const struct layout *layout);
	void (*move)(struct app *app, long delta);
};

extern const struct view options_view, presets_view, plan_view, text_view, log_view,
	configuring_view, building_view, list_view, picker_view;

/* What follows the write when a plan is accepted. */
enum next_step { THEN_STOP, THEN_QUIT, THEN_CONFIGURE, THEN_GENERATE, THEN_BUILD };

/* A line of the picker. */
struct pick {
	const char *label;
	const char *place, *note, *detail; /* any may be NULL */
	enum severity severity;            /* of the note */
	bool is_heading, in_use;
	struct changes changes;
};

struct app {
	struct session *session;
	struct workspace *workspace;
	const struct view *view;
	struct arena *frame; /* lasts until the next frame is drawn */
	int page_lines;      /* how far Page Down goes */
	char message[1024];
	enum style message_style;
	struct prompt prompt;
	const char *export_path; /* the last one asked for, or NULL */
	bool quitting, hung_up;
	bool has_last_word; /* the message is printed once the screen is gone */
	enum status status; /* of the last commit or build */

	struct {
		struct pin pin;
		struct arena *pin_arena;
		size_t offset; /* of the cursor from the top of the list */
		struct outlook outlook;
		struct arena *chosen_arena;
	} options;

	struct {
		struct arena *arena; /* also holds the outlook's matches */
		const char *text;    /* NULL until something has been sought */
		bool is_pattern;
		struct pin origin; /* where Esc in the prompt returns to */
	} filter;

	/* The option that is being edited item by item. */
	struct {
		enum list_kind kind;
		size_t cursor;
	} list;

	struct {
		struct arena *arena;
		ARRAY_OF(struct pick);
		size_t cursor;
	} picker;

	/* What the last configure, or another program, has changed. */
	struct {
		struct arena *arena;
		const char *title;
		struct differences differences;
		struct page effects;  /* what the last commit did to the build */
		const char *headline; /* the chief of those in a few words, or NULL */
		int notifier;
		bool is_unreadable; /* and that has been said */
	} news;

	struct {
		const char *path;
		struct arena *arena;
		const char *saved;   /* the edits as last kept */
		struct strings left; /* by other screens; the first is on offer */
		struct preset offer;
	} drafts;

	struct {
		struct presets list; /* best fit first */
		size_t cursor;
	} presets;

	/* The plan and the plain pages, such as help. */
	struct {
		struct arena *arena;
		const char *title;
		struct page page;
		size_t top;
		enum next_step next;
		bool is_undo;
	} pager;

	/* The log of the last configure or build. Its text stays on disk. */
	struct log_state {
		struct arena *arena;
		const char *path; /* NULL if there is none */
		bool is_build, is_search;
		long long top;  /* the first line shown, or LOG_END */
		long long mark; /* the line that was jumped to, or -1 */
		const char *sought;

		/* What is said under it. The fix is that of the first cause. */
		struct page outcome;
		long long first_error; /* -1 if there is none */
		struct changes fix;
		bool fix_is_of_jobs; /* and so must beat a --jobs */

		long long started_ms, drawn_ms; /* of a configure */
		bool stopping;
	} log;

	struct {
		struct arena *arena;
		struct build last;
		long long read_ms;
		bool is_own; /* this screen started it */
	} build;
};

/* app.c */
void app_draw(struct app *app);
void app_key(struct app *app, int key);
void app_say(struct app *app, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void app_complain(struct app *app, const struct error *error);

/* Waits for the probes, saying so. What is planned or fixed must not depend on timing. */
void app_wait_for_probes(struct app *app);

/* header.c */
void header_draw(struct app *app, struct canvas *canvas, struct band band);

/* view_options.c */
void options_pin(struct app *app, struct pin pin);

/* The row under the cursor, pinned from now on. False if the list is empty. */
bool options_current(struct app *app, struct row *row);

/* After a change of outlook: the cursor stays on its option if that is still listed. */
void options_refocus(struct app *app);

/* outlook.c. Brings what is derived from the options up to date with a new reading. */
void outlook_refresh(struct app *app);
void outlook_widen(struct app *app);
void outlook_load_favourites(struct app *app);
void outlook_set_group(struct app *app, const char *name, bool open);

/* The line that says what the list is narrowed to. Returns the band that is left. */
struct band outlook_draw(struct app *app, struct canvas *canvas, struct band band,
			 const struct rows *rows);

/* filter.c */
void filter_refresh(struct app *app);

/* edit.c. Stages one step, and says so if it cannot hold. */
bool edit_stage(struct app *app, struct changes changes);

/* view_picker.c. False if the row names no tool and has no choices. */
bool picker_open_for(struct app *app, const struct row *row);

/* view_list.c. Opens the pinned option. */
void list_open(struct app *app);

/* news.c. Takes over an arena that holds a snapshot from before the files were read again. */
void news_take(struct app *app, const char *title, struct arena *arena, struct options before);

/* After that, for a commit. */
void news_add_effects(struct app *app, const struct outcome *outcome);

/* "3 options new, 1 changed", or NULL if there is nothing. */
const char *news_summary(const struct app *app, struct arena *arena);

/* Reads the files again if they have changed. Returns whether it had anything to say. */
bool news_look(struct app *app);
void news_watch(struct app *app);

/* drafts.c */
void drafts_open(struct app *app);
void drafts_keep(struct app *app);

/* The edits are kept unless the user chose to quit. */
void drafts_close(struct app *app);

/* detail.c */
void detail_describe(struct page *page, const struct scenario *scenario, const struct row *row);

/* One line in place of the pane, for a window that has no room for it. */
void detail_draw_line(struct app *app, struct canvas *canvas, int y, const struct row *row);
void detail_draw(struct app *app, struct canvas *canvas, struct band band, const struct row *row);

/* view_pager.c. Returns an empty page to fill, whose arena lasts until the next one. */
struct page *pager_open(struct app *app, const struct view *view, const char *title);

/* view_plan.c */
void plan_open(struct app *app, enum next_step next);

/* view_log.c. Opens the log of the build or of the configure, with nothing said under it yet. */
#define LOG_END (-1LL)
void log_show(struct app *app, bool is_build);

/* The observer shows a configure's output and takes keys while it runs. */
struct observer log_observer(struct app *app);

/* How many warnings the log has. */
long log_warnings(const struct app *app);

/* log_keys.c. Says under the log why the build, or with NULL the configure, failed. */
void log_explain(struct app *app, const struct build *build);

/* watch_build.c */
static inline bool is_building(const struct app *app)
{
	return app->build.last.state == BUILD_RUNNING;
}

/* Takes up a build that runs, or says how the last one ended. */
void build_resume_watching(struct app *app);
void build_begin(struct app *app);

/* Reads its status again. At its end, says how it went. */
void build_look(struct app *app);

#endif
