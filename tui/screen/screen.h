/* The full-screen front end. */
#ifndef PTCONF_SCREEN_H
#define PTCONF_SCREEN_H

#include "tui/session.h"

/* Runs until the user quits. Fills the error when it returns STATUS_BAD_INPUT. */
enum status screen_run(struct session *session, struct error *error);

#endif
