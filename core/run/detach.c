/* The two processes of a build that no terminal owns: the supervisor, and a guard above it. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/path.h"
#include "core/run/supervisor.h"
#include "core/run/tree.h"

enum { GUARD_TICK_MS = 50, GUARD_GRACE_TICKS = 60 };

/* They must hold nothing of their starter's: ssh, and a script, wait for every such descriptor. */
static void let_go(int lock, int answer)
{
	static const int handled[] = { SIGABRT,  SIGSEGV, SIGQUIT, SIGTSTP,
				       SIGWINCH, SIGINT,  SIGTERM, SIGCHLD };
	struct strings open_files = path_list(arena_new(), "/proc/self/fd");
	sigset_t stoppers;
	long fd;

	FOR_EACH_STRING(name, open_files)
		if (text_to_count(name, &fd) && fd != lock && fd != answer)
			close((int)fd);
	while ((fd = open("/dev/null", O_RDWR)) >= 0 && fd < STDERR_FILENO)
		continue;
	sigemptyset(&stoppers);
	sigaddset(&stoppers, SIGINT);
	sigaddset(&stoppers, SIGTERM);
	sigprocmask(SIG_BLOCK, &stoppers, NULL);
	FOR_EACH_ROW(const int, number, handled)
		signal(*number, SIG_DFL);
	signal(SIGHUP, SIG_IGN);
	signal(SIGPIPE, SIG_IGN);
}

static pid_t fork_reaper(const char *name)
{
	pid_t pid = fork();

	if (pid == 0) {
		prctl(PR_SET_CHILD_SUBREAPER, 1);
		prctl(PR_SET_NAME, name);
	}
	return pid;
}

/* A supervisor that is killed, as for memory, would leave its build running in an unlocked folder.
 */
static void guard(pid_t supervisor)
{
	int status = 0;

	while (waitpid(supervisor, &status, 0) < 0 && errno == EINTR)
		continue;
	if (!WIFSIGNALED(status))
		return;
	for (int tick = 0; tree_signal(0, tick ? 0 : SIGTERM) && tick < GUARD_GRACE_TICKS; tick++)
		poll(NULL, 0, GUARD_TICK_MS);
	tree_signal(0, SIGKILL);
}

/* The lock goes before the supervisor's claim, so that whoever sees the end can commit at once. */
static void run_detached(const struct launch *launch, int lock, int answer)
{
	let_go(lock, answer);

	pid_t supervisor = fork_reaper("ptconf-build");

	if (supervisor == 0)
		supervise(launch, answer);
	else
		close(answer);
	close(lock);
	if (supervisor > 0)
		guard(supervisor);
}

/* Through a child that exits at once, so that they are nobody's to wait for. */
bool build_start(const struct launch *launch, int lock, struct error *error)
{
	int ends[2];
	ssize_t got;

	if (pipe2(ends, O_CLOEXEC) != 0)
		return fail(error, "cannot start the build: %s", strerror(errno));

	pid_t pid = fork();

	if (pid == 0) {
		setsid();
		if (fork_reaper("ptconf-guard") == 0)
			run_detached(launch, lock, ends[1]);
		_exit(0);
	}
	close(ends[1]);
	while ((got = read(ends[0], error, sizeof(*error))) < 0 && errno == EINTR)
		continue;
	close(ends[0]);
	if (pid > 0)
		waitpid(pid, NULL, 0);
	return got == sizeof(*error)
		       ? !*error->message
		       : fail(error, "cannot start the build: no process could be made");
}
