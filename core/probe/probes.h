/*
 * The one way to ask another program a question. Asking never blocks: it queues the program, and
 * the same question asked later gets the answer. That lets the screen paint first.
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
	ANSWER_BROKEN, /* it could not start, crashed or hung, which says nothing of the question */
};

struct answer {
	enum answer_kind kind;
	bool timed_out; /* or was ended for printing too much */
	int status;
	const char *output; /* stdout and stderr, cut at 64 KiB */
};

struct probes;

/* Lives in the context's arena. Each program gets deadline_ms before it is killed. */
struct probes *probes_new(const struct context *context, int deadline_ms);

/* Kills what still runs. */
void probes_stop(struct probes *probes);

/* A lasting copy, in the C locale. Equal environments give the same pointer. */
struct strings *probes_environment(struct probes *probes, struct strings env) NEVER_NULL;

/* The program, with blank-separated arguments. It lives in the arena. */
struct question question_of(struct arena *arena, const struct strings *env, const char *program,
			    const char *arguments);

/* The answer, or NULL while it is awaited. The question is copied. */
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
