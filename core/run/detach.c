/* Starts a build's two detached processes: the supervisor, and its parent, the guard. */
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

/*
 * Drops the descriptors and signal handlers that were inherited from the starting process. ssh, or
 * a script that reads a pipe, would wait for as long as such a descriptor stayed open.
 */
static void drop_inherited(int lock, int reply_fd)
{
	static const int handled[] = { SIGABRT,  SIGSEGV, SIGQUIT, SIGTSTP,
				       SIGWINCH, SIGINT,  SIGTERM, SIGCHLD };
	struct strings open_files = path_list(arena_new(), "/proc/self/fd");
	sigset_t stop_signals;
	long fd;

	FOR_EACH_STRING(name, open_files)
		if (text_to_count(name, &fd) && fd != lock && fd != reply_fd)
			close((int)fd);
	while ((fd = open("/dev/null", O_RDWR)) >= 0 && fd < STDERR_FILENO)
		continue;
	sigemptyset(&stop_signals);
	sigaddset(&stop_signals, SIGINT);
	sigaddset(&stop_signals, SIGTERM);
	sigprocmask(SIG_BLOCK, &stop_signals, NULL);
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

/*
 * Ends the build if the supervisor is killed, for example when memory runs out. The build would
 * otherwise keep running in an unlocked folder.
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

/*
 * The journal's lock is released before the supervisor's claim, so that a process that sees the
 * build end can commit at once.
 */
static void run_detached(const struct launch *launch, int lock, int reply_fd)
{
	drop_inherited(lock, reply_fd);

	pid_t supervisor = fork_reaper("ptconf-build");

	if (supervisor == 0)
		supervise(launch, reply_fd);
	else
		close(reply_fd);
	close(lock);
	if (supervisor > 0)
		guard(supervisor);
}

/* Forks through a child that exits at once, so that the caller never has to reap the guard. */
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
		       : fail(error,
			      "cannot start the build: its supervisor process did not start");
}
