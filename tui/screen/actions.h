/* What keys do. The table in actions.c is the one source of dispatch, the key bar and the help. */
#ifndef PTCONF_ACTIONS_H
#define PTCONF_ACTIONS_H

#include "tui/screen/app.h"

/* A move that reaches the end of anything. */
#define FAR_AWAY 100000000L

void actions_dispatch(struct app *app, int key);
void actions_draw_keys(const struct app *app, struct canvas *canvas, int y);

typedef void action_fn(struct app *app);

/* edit.c */
action_fn action_edit, action_type, action_next_choice, action_previous_choice, action_add,
	action_delete;
action_fn action_fix, action_second_fix, action_third_fix, action_fix_all, action_undo;

/* search.c */
action_fn action_search, action_search_next, action_search_previous;

/* view_plan.c */
action_fn action_write, action_configure, action_generate, action_build, action_wheel,
	action_undo_commit;
action_fn action_accept, action_force, action_leave_plan;

/* view_log.c and log_keys.c */
action_fn action_stop_configure, action_first_error, action_search_log, action_search_log_next,
	action_search_log_previous, action_log_outcome, action_fix_failure;

/* watch_build.c */
action_fn action_log, action_stop_build, action_fewer_jobs;

/* The other views. */
action_fn action_explain, action_machine, action_presets, action_pick_preset, action_export,
	action_next_section;

#endif
