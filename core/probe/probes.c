#include "core/probe/probes.h"

#include <poll.h>

#include "core/base/buffer.h"
#include "core/base/process.h"

enum { MOST_AT_ONCE = 12, LONGEST_ANSWER = 65536, MOST_OUTPUT = 16 << 20 };

/* A shell exits with this status or higher if it cannot run a program, or a signal kills it. */
enum { FIRST_ABNORMAL_STATUS = 126 };

enum progress { QUEUED, RUNNING, ANSWERED };

struct probe {
	struct probe *next;
	struct question question;
	enum progress progress;
	struct child child;
	long long deadline;
	struct buffer output;
	size_t received; /* bytes of output, including those discarded */
	struct answer answer;
};

struct probes {
	struct arena *arena;
	const struct strings *own_env;
	struct {
		ARRAY_OF(struct strings *);
	} environments;
	int deadline_ms;
	struct probe *first;
	size_t running;
};

static bool same_words(struct strings a, struct strings b)
{
	for (size_t i = 0; i < a.count && i < b.count; i++)
		if (!text_equal(a.items[i], b.items[i]))
			return false;
	return a.count == b.count;
}

struct strings *probes_environment(struct probes *probes, struct strings env)
{
	struct arena *scratch = arena_new();
	size_t at = 0;

	env = env_with(scratch, env, "LC_ALL", "C");
	while (at < probes->environments.count && !same_words(*probes->environments.items[at], env))
		at++;
	if (at == probes->environments.count) {
		struct strings *copy = ARENA_NEW(probes->arena, struct strings);

		*copy = strings_copy(probes->arena, env);
		PUSH(probes->arena, &probes->environments, copy);
	}
	arena_free(scratch);
	return probes->environments.items[at];
}

struct probes *probes_new(const struct context *context, int deadline_ms)
{
	struct probes *probes = ARENA_NEW(context->arena, struct probes);

	probes->arena = context->arena;
	probes->own_env = probes_environment(probes, context->env);
	probes->deadline_ms = deadline_ms;
	return probes;
}

static void finish(struct probes *probes, struct probe *probe, bool timed_out)
{
	int status = probe->child.status;
	enum answer_kind kind = status ? ANSWER_REFUSED : ANSWER_ACCEPTED;

	if (timed_out || status >= FIRST_ABNORMAL_STATUS)
		kind = ANSWER_BROKEN;
	probes->running -= probe->progress == RUNNING;
	probe->progress = ANSWERED;
	probe->answer = (struct answer){ kind, timed_out, status, buffer_text(&probe->output) };
}

void probes_stop(struct probes *probes)
{
	for (struct probe *probe = probes->first; probe; probe = probe->next) {
		if (probe->progress == RUNNING)
			child_kill(&probe->child);
		if (probe->progress != ANSWERED)
			finish(probes, probe, true);
	}
}

static bool same_question(const struct question *a, const struct question *b)
{
	return a->env == b->env && same_words(a->argv, b->argv) &&
	       text_equal(a->folder, b->folder) && text_equal(a->input, b->input);
}

const struct answer *probes_ask(struct probes *probes, const struct question *question)
{
	struct arena *arena = probes->arena;
	struct question asked = { question->argv, text_or(question->folder, "/"),
				  question->env ? question->env : probes->own_env,
				  question->input };
	struct probe **link = &probes->first;

	for (; *link; link = &(*link)->next)
		if (same_question(&(*link)->question, &asked))
			return (*link)->progress == ANSWERED ? &(*link)->answer : NULL;

	struct probe *probe = *link = ARENA_NEW(arena, struct probe);

	probe->output.arena = arena;
	probe->question = (struct question){ strings_copy(arena, asked.argv),
					     arena_strdup(arena, asked.folder), asked.env,
					     arena_strdup(arena, asked.input) };
	return NULL;
}

const struct answer *probes_ask_with_control(struct probes *probes, const struct question *question,
					     const struct question *control)
{
	static const struct answer broken = { .kind = ANSWER_BROKEN, .status = 1, .output = "" };
	const struct answer *answer = probes_ask(probes, question);

	if (!answer || answer->kind != ANSWER_REFUSED)
		return answer;

	const struct answer *control_answer = probes_ask(probes, control);

	if (!control_answer)
		return NULL;
	return control_answer->kind == ANSWER_ACCEPTED ? answer : &broken;
}

struct question question_of(struct arena *arena, const struct strings *env, const char *program,
			    const char *arguments)
{
	struct strings words = text_split(arena, arguments, " ");
	struct question question = { .env = env };

	PUSH(arena, &question.argv, program);
	FOR_EACH_STRING(word, words)
		PUSH(arena, &question.argv, word);
	return question;
}

const struct answer *probes_ask_words(struct probes *probes, const struct strings *env,
				      const char *program, const char *arguments)
{
	struct arena *scratch = arena_new();
	struct question question = question_of(scratch, env, program, arguments);
	const struct answer *answer = probes_ask(probes, &question);

	arena_free(scratch);
	return answer;
}

bool probes_busy(const struct probes *probes)
{
	for (const struct probe *probe = probes->first; probe; probe = probe->next)
		if (probe->progress != ANSWERED)
			return true;
	return false;
}

static void start(struct probes *probes, struct probe *probe)
{
	const struct question *question = &probe->question;
	struct command command = { .argv = question->argv,
				   .folder = question->folder,
				   .env = *question->env,
				   .input = question->input };
	struct error error;

	if (!child_start(probes->arena, &command, &probe->child, &error)) {
		buffer_puts(&probe->output, error.message);
		probe->child.status = 127;
		finish(probes, probe, false);
		return;
	}
	probe->progress = RUNNING;
	probe->deadline = clock_ms() + probes->deadline_ms;
	probes->running++;
}

static void keep_output(void *data, const char *bytes, size_t size)
{
	struct probe *probe = data;

	probe->received += size;
	if (probe->output.size < LONGEST_ANSWER)
		buffer_add(&probe->output, bytes, size);
}

static void advance(struct probes *probes, struct probe *probe)
{
	if (probe->progress == QUEUED && probes->running < MOST_AT_ONCE) {
		start(probes, probe);
	} else if (probe->progress == RUNNING && !child_pump(&probe->child, keep_output, probe)) {
		finish(probes, probe, false);
	} else if (probe->progress == RUNNING &&
		   (clock_ms() > probe->deadline || probe->received > MOST_OUTPUT)) {
		child_kill(&probe->child);
		finish(probes, probe, true);
	}
}

bool probes_poll(struct probes *probes, int wait_ms)
{
	struct pollfd waiting[MOST_AT_ONCE];
	nfds_t count = 0;
	bool answered = false;

	for (struct probe *probe = probes->first; probe; probe = probe->next) {
		if (probe->progress == ANSWERED)
			continue;
		advance(probes, probe);
		answered |= probe->progress == ANSWERED;
		if (probe->progress == RUNNING && count < MOST_AT_ONCE)
			waiting[count++] = (struct pollfd){ probe->child.output, POLLIN, 0 };
		/* A child that has closed its output will soon exit, and poll() won't see that. */
		if (probe->progress == RUNNING && probe->child.output < 0 && wait_ms > 1)
			wait_ms = 1;
	}
	if (!answered && count)
		poll(waiting, count, wait_ms);
	return answered;
}
