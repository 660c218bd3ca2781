/* The screen's state, and what its views and actions share. */
#ifndef PTCONF_APP_H
#define PTCONF_APP_H

#include "core/model/difference.h"
#include "core/model/list.h"
#include "tui/screen/prompt.h"
#include "tui/screen/rows.h"
#include "tui/session.h"

/* Each id is a bit, so that a key binding can apply to several views. */
enum view_id {
	VIEW_OPTIONS = 1 << 0,
	VIEW_PRESETS = 1 << 1,
	VIEW_PLAN = 1 << 2,
	VIEW_TEXT = 1 << 3,
	VIEW_LOG = 1 << 4,
	VIEW_CONFIGURING = 1 << 5, /* the log of a running configure or rehearsal */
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
enum next_step { THEN_STOP, THEN_QUIT, THEN_CONFIGURE, THEN_GENERATE, THEN_REHEARSE, THEN_BUILD };

/* The steps that follow a configure without errors. The key bar offers them in turn. */
enum stage { STAGE_SUMMARY, STAGE_REHEARSE, STAGE_BUILD, STAGE_AUDIT, STAGE_TRY, STAGE_DONE };

/* One line of the picker: a heading, a tool or a choice. */
struct picker_item {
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
	const char *export_path; /* the path of the last export, or NULL */
	bool quitting, hung_up;
	bool prints_message_on_exit; /* print `message` once the screen is closed */
	enum status status;          /* of the last commit or build */
	enum stage stage;            /* the next */

	struct {
		struct pin pin;
		struct arena *pin_arena;
		size_t offset; /* the cursor's line, counted from the top of the list's band */
		struct listing listing;
		struct arena *chosen_arena;
	} options;

	struct {
		struct arena *arena; /* also holds listing.matches */
		const char *text;    /* NULL before the first search */
		bool is_pattern;
		struct pin origin; /* the row that Esc in the prompt returns to */
	} filter;

	/* The option that is being edited item by item. */
	struct {
		enum list_kind kind;
		size_t cursor;
	} list;

	struct {
		struct arena *arena;
		ARRAY_OF(struct picker_item);
		size_t cursor;
	} picker;

	/* What the last configure, or another program, has changed. */
	struct {
		struct arena *arena;
		const char *title;
		struct differences differences;
		struct page effects;  /* how the last commit affected the build */
		const char *headline; /* the main effect in a few words, or NULL */
		int notifier;
		bool is_unreadable; /* the files cannot be read, and the user was told */
	} diff;

	/* Unwritten edits, saved in case the program is cut off. */
	struct {
		const char *path;
		struct arena *arena;
		const char *saved; /* the text of the edits as they were last saved */

		/* Drafts that other ptconf processes left; the first is being offered. */
		struct strings left;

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
		const char *title; /* NULL for the log of a configure or a build */
		long long top;     /* the first line shown, or LOG_END */
		long long mark;    /* the line that was jumped to, or -1 */
		const char *search_text;

		/*
		 * The text under the log, such as a diagnosis. `fix` is from the first cause that
		 * has one.
		 */
		struct page outcome;
		long long first_error; /* -1 if there is none */
		struct changes fix;
		bool fix_lowers_jobs; /* the fix must then override --jobs */

		long long started_ms, drawn_ms; /* of a configure */
		bool stopping;
	} log;

	struct {
		struct arena *arena;
		struct build last;
		long long read_ms;
		bool is_own; /* this screen started the build */
	} build;
};

/* app.c */
void app_draw(struct app *app);
void app_key(struct app *app, int key);
void app_say(struct app *app, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);
void app_show_error(struct app *app, const struct error *error);

/* Waits for the probes, with a message, so that a plan or a fix never depends on timing. */
void app_wait_for_probes(struct app *app);

/* header.c */
void header_draw(struct app *app, struct canvas *canvas, struct band band);

/* view_options.c */
void options_pin(struct app *app, struct pin pin);

/* Moves the cursor to the first error that has a fix. False if none is listed. */
bool options_seek_fix(struct app *app);

/* Gets the row under the cursor, and pins it. False if the list is empty. */
bool options_current(struct app *app, struct row *row);

/* Call after the listing changes. The cursor stays on its option if that is still listed. */
void options_refocus(struct app *app);

/* listing.c. Recomputes the filter's matches and the chosen options after a reload. */
void listing_refresh(struct app *app);
void listing_show_all(struct app *app);
void listing_load_favourites(struct app *app);
void listing_set_group(struct app *app, const char *name, bool open);

/* Draws the line that shows the active filter or subset, if any. Returns the rest of the band. */
struct band listing_draw(struct app *app, struct canvas *canvas, struct band band,
			 const struct rows *rows);

/* filter.c */
void filter_refresh(struct app *app);

/* edit.c. Stages the changes as one undo step, and warns if they will not hold. */
bool edit_stage(struct app *app, struct changes changes);

/* view_picker.c. False if the row neither names a tool nor has choices. */
bool picker_open_for(struct app *app, const struct row *row);

/* view_list.c. Opens the pinned option in the list editor. */
void list_open(struct app *app);

/*
 * diff.c. Records how the options now differ from the snapshot `before`. Takes ownership of
 * `arena`, which holds the snapshot.
 */
void diff_record(struct app *app, const char *title, struct arena *arena, struct options before);

/* Call after diff_record() for a commit, to add the commit's side effects. */
void diff_add_effects(struct app *app, const struct outcome *outcome);

/* A text such as "3 options new, 1 changed", or NULL if nothing has changed. */
const char *diff_summary(const struct app *app, struct arena *arena);

/* Reads the files again if they have changed. Returns true if it showed the user a message. */
bool diff_reload_if_changed(struct app *app);
void diff_watch_files(struct app *app);

/* drafts.c */
void drafts_open(struct app *app);
void drafts_save(struct app *app);

/* Saves the unwritten edits for next time, unless the user chose to quit. */
void drafts_close(struct app *app);

/* detail.c */
void detail_describe(struct page *page, const struct scenario *scenario, const struct row *row);

/* Draws one line instead of the detail pane, in a window that has no room for the pane. */
void detail_draw_line(struct app *app, struct canvas *canvas, int y, const struct row *row);
void detail_draw(struct app *app, struct canvas *canvas, struct band band, const struct row *row);

/* view_pager.c. Returns an empty page to fill. Its arena lasts until the next pager_open(). */
struct page *pager_open(struct app *app, const struct view *view, const char *title);

/* view_plan.c */
void plan_open(struct app *app, enum next_step next);

/* view_log.c. Opens the log of the build or of the configure, with no outcome under it yet. */
#define LOG_END (-1LL)
#define NO_LOG "/dev/null"
void log_show(struct app *app, bool is_build);

/* The observer shows a configure's output and takes keys while it runs. */
struct observer log_observer(struct app *app);

/* The same for a task that has a log and a title of its own. Its progress is in that log. */
void log_show_task(struct app *app, const char *title, const char *path);
struct observer log_task_observer(struct app *app);

/* How many warnings the log has. */
long log_warnings(const struct app *app);

/* log_keys.c. Shows under the log why the build failed, or the configure if `build` is NULL. */
void log_explain(struct app *app, const struct build *build);

/* Makes the finding's first fix the one that f takes, unless there is one already. */
void log_offer_fix(struct app *app, const struct finding *finding);

/* rehearse.c. For 0 seconds, only the quick stage. Returns whether it ran to its end. */
bool rehearsal_show(struct app *app, long seconds);

/* watch_build.c */
static inline bool is_building(const struct app *app)
{
	return app->build.last.state == BUILD_RUNNING;
}

/* At startup: shows the log of a running build, or says how the last build ended. */
void build_resume_watching(struct app *app);
void build_launch(struct app *app);

/* Returns whether another ptconf has started a build since the status was last read. */
bool build_notice_other(struct app *app);

/* Reads the build's status again, and reports the result if the build has ended. */
void build_poll(struct app *app);

#endif
