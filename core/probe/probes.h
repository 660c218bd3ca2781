/*
 * Questions put to other programs. Asking never blocks: it starts the program,
 * and the same question later gets the answer. So the screen can paint first.
 */
#ifndef PTCONF_PROBE_PROBES_H
#define PTCONF_PROBE_PROBES_H

#include "core/base/context.h"

struct answer {
	bool timed_out; /* or was ended for talking without end */
	int status;
	const char *output; /* stdout and stderr, cut at 64 KiB */
};

struct probes;

/* Lives in the context's arena. Each program gets deadline_ms before it is killed. */
struct probes *probes_new(const struct context *context, int deadline_ms);

/* Kills what still runs. */
void probes_stop(struct probes *probes);

/* The answer, or NULL while it is awaited. The words of argv are copied. */
const struct answer *probes_ask(struct probes *probes, struct strings argv);

/* probes_ask for a program and blank-separated arguments. */
const struct answer *probes_ask_words(struct probes *probes, const char *program,
				      const char *arguments);

bool probes_busy(const struct probes *probes);

/* Collects output for up to wait_ms. Returns whether an answer came in. */
bool probes_poll(struct probes *probes, int wait_ms);

#endif
