/* Signals as flags that the main loop reads. */
#ifndef PTCONF_SIGNALS_H
#define PTCONF_SIGNALS_H

#include <stdbool.h>

/* From here on SIGINT, SIGTERM and SIGHUP only set flags, so a commit is never cut in half. nohup
 * keeps its effect. */
void signals_catch(void);

/* Whether Ctrl-C was pressed since the last call. */
bool signals_take_interrupt(void);

bool signals_terminated(void);
bool signals_hung_up(void);

/* Whether any of the three has come. */
bool signals_are_waiting(void);

/* No exit status would be true of a build that is still running. */
void signals_die_of_hang_up(void);

#endif
