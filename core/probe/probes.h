/*
 * Asks other programs questions. Asking never blocks: the first call queues the program, and a
 * later call with the same question gets the answer. That lets the screen paint first.
 */
#ifndef PTCONF_PROBE_PROBES_H
#define PTCONF_PROBE_PROBES_H

#include "core/base/context.h"

/* Two questions are the same if all four members are. */
struct question {
	struct strings argv;
	const char *folder;        /* NULL for the root folder */
	const struct strings *env; /* from probes_environment(); NULL for ptconf's own */
	const char *input;         /* NULL for none */
};

enum answer_kind {
	ANSWER_ACCEPTED,
	ANSWER_REFUSED, /* the tool ran, and exited with an error */
	ANSWER_BROKEN,  /* it could not start, crashed or hung, so the question is open */
};

struct answer {
	enum answer_kind kind;
	bool timed_out; /* also set if it was killed for printing too much */
	int status;
	const char *output; /* stdout and stderr, cut at 64 KiB */
};

struct probes;

/* Lives in the context's arena. Each program gets deadline_ms before it is killed. */
struct probes *probes_new(const struct context *context, int deadline_ms);

/* Kills the programs that are still running. */
void probes_stop(struct probes *probes);

/*
 * A copy of `env` in the C locale that lasts as long as `probes`. Equal environments give the same
 * pointer.
 */
struct strings *probes_environment(struct probes *probes, struct strings env) NEVER_NULL;

/* A question that runs the program with space-separated arguments. It lives in the arena. */
struct question question_of(struct arena *arena, const struct strings *env, const char *program,
			    const char *arguments);

/* The answer, or NULL until the program has finished. The question is copied. */
const struct answer *probes_ask(struct probes *probes, const struct question *question);

/* probes_ask for question_of(). */
const struct answer *probes_ask_words(struct probes *probes, const struct strings *env,
				      const char *program, const char *arguments);

/*
 * As probes_ask, but a refusal counts only if the tool accepts the control, which is a question
 * that any working tool would accept. Otherwise the answer is that the tool is broken.
 */
const struct answer *probes_ask_with_control(struct probes *probes, const struct question *question,
					     const struct question *control);

bool probes_busy(const struct probes *probes);

/* Collects output for up to wait_ms. Returns whether an answer came in. */
bool probes_poll(struct probes *probes, int wait_ms);

#endif
