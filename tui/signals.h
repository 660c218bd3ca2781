/* Signals as flags that the main loop reads. */
#ifndef PTCONF_SIGNALS_H
#define PTCONF_SIGNALS_H

#include <stdbool.h>

/*
 * After this call SIGINT, SIGTERM and SIGHUP only set flags, so a commit is never cut in half.
 * SIGHUP stays ignored under nohup.
 */
void signals_catch(void);

/* Whether Ctrl-C was pressed since the last call. */
bool signals_take_interrupt(void);

bool signals_terminated(void);
bool signals_hung_up(void);

/* Whether SIGINT, SIGTERM or SIGHUP has been received and is still flagged. */
bool signals_are_waiting(void);

/* Ends the process by SIGHUP, because no exit status describes a build that is still running. */
void signals_die_of_hang_up(void);

#endif
