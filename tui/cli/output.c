#include "tui/cli/output.h"

#include <errno.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "tui/text/display.h"

enum { WIDEST = 100 };

int output_columns(FILE *stream)
{
	struct winsize size;

	if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0)
		return 0;
	return size.ws_col < WIDEST ? size.ws_col : WIDEST;
}

void output_page(FILE *stream, const struct page *page)
{
	int columns = output_columns(stream);
	struct page lines = columns ? page_wrap(page->arena, page, columns) : *page;

	FOR_EACH(const struct paragraph, line, lines)
		fprintf(stream, "%s%s\n", display_safe(page->arena, line->lead),
			display_safe(page->arena, line->text));
	fflush(stream);
}

void output_verbatim(struct arena *arena, const char *text)
{
	struct strings lines =
		isatty(STDOUT_FILENO) ? text_split(arena, text, "\n") : (struct strings){ 0 };

	if (!lines.count)
		fputs(text, stdout);
	FOR_EACH_STRING(line, lines)
		puts(display_safe(arena, line));
	fflush(stdout);
}

void output_error(struct arena *arena, const struct error *error)
{
	fprintf(stderr, "ptconf: %s\n", display_safe(arena, error_text(arena, error)));
	if (*error->hint)
		fprintf(stderr, "  hint: %s\n", display_safe(arena, error->hint));
}

enum status output_finish(struct arena *arena, enum status status, bool may_have_changed)
{
	struct error error;

	/* For a write that failed earlier, errno has long been overwritten. */
	errno = EIO;
	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	error_set(&error, NULL, 0, "cannot write the results: %s", strerror(errno));
	output_error(arena, &error);

	/* After a commit keep the status, since STATUS_BAD_INPUT means that nothing changed. */
	return may_have_changed ? status : STATUS_BAD_INPUT;
}
