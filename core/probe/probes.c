#include "core/probe/probes.h"

#include <poll.h>

#include "core/base/buffer.h"
#include "core/base/process.h"

enum { MOST_AT_ONCE = 12, LONGEST_ANSWER = 65536, LONGEST_FLOOD = 16 << 20 };

enum progress { QUEUED, RUNNING, ANSWERED };

struct probe {
	struct probe *next;
	struct strings argv;
	enum progress progress;
	struct child child;
	long long deadline;
	struct buffer output;
	size_t received; /* with what was not kept */
	struct answer answer;
};

struct probes {
	struct arena *arena;
	struct strings env;
	int deadline_ms;
	struct probe *first;
	size_t running;
};

struct probes *probes_new(const struct context *context, int deadline_ms)
{
	struct probes *probes = ARENA_NEW(context->arena, struct probes);

	probes->arena = context->arena;
	probes->env = env_with(context->arena, context->env, "LC_ALL", "C");
	probes->deadline_ms = deadline_ms;
	return probes;
}

static void finish(struct probes *probes, struct probe *probe, bool timed_out)
{
	probes->running -= probe->progress == RUNNING;
	probe->progress = ANSWERED;
	probe->answer =
		(struct answer){ timed_out, probe->child.status, buffer_text(&probe->output) };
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

static bool same_words(struct strings a, struct strings b)
{
	for (size_t i = 0; i < a.count && i < b.count; i++)
		if (!text_equal(a.items[i], b.items[i]))
			return false;
	return a.count == b.count;
}

const struct answer *probes_ask(struct probes *probes, struct strings argv)
{
	struct probe **link = &probes->first;

	for (; *link; link = &(*link)->next)
		if (same_words((*link)->argv, argv))
			return (*link)->progress == ANSWERED ? &(*link)->answer : NULL;

	struct probe *probe = *link = ARENA_NEW(probes->arena, struct probe);

	probe->output.arena = probes->arena;
	FOR_EACH_STRING(word, argv)
		PUSH(probes->arena, &probe->argv, arena_strdup(probes->arena, word));
	return NULL;
}

const struct answer *probes_ask_words(struct probes *probes, const char *program,
				      const char *arguments)
{
	struct arena *scratch = arena_new();
	struct strings words = text_split(scratch, arguments, " "), argv = { 0 };

	PUSH(scratch, &argv, program);
	FOR_EACH_STRING(word, words)
		PUSH(scratch, &argv, word);

	const struct answer *answer = probes_ask(probes, argv);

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
	struct command command = { .argv = probe->argv, .folder = "/", .env = probes->env };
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
		   (clock_ms() > probe->deadline || probe->received > LONGEST_FLOOD)) {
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
		/* One that has closed its output is about to exit, and nothing will signal that. */
		if (probe->progress == RUNNING && probe->child.output < 0 && wait_ms > 1)
			wait_ms = 1;
	}
	if (!answered && count)
		poll(waiting, count, wait_ms);
	return answered;
}
