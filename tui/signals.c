#include "tui/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted, terminated, hung_up;

static void note(int number)
{
	if (number == SIGINT)
		interrupted = 1;
	else if (number == SIGTERM)
		terminated = 1;
	else
		hung_up = 1;
}

void signals_catch(void)
{
	struct sigaction action = { .sa_handler = note, .sa_flags = SA_RESTART }, before;

	sigaction(SIGINT, &action, NULL);
	sigaction(SIGTERM, &action, NULL);
	if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
		sigaction(SIGHUP, &action, NULL);
	signal(SIGPIPE, SIG_IGN);
}

bool signals_take_interrupt(void)
{
	if (!interrupted)
		return false;
	interrupted = 0;
	return true;
}

bool signals_terminated(void)
{
	return terminated;
}

bool signals_hung_up(void)
{
	return hung_up;
}

bool signals_are_waiting(void)
{
	return interrupted || terminated || hung_up;
}

void signals_die_of_hang_up(void)
{
	signal(SIGHUP, SIG_DFL);
	raise(SIGHUP);
}
