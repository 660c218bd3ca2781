/* The last lines that configure and build printed. The whole output is on disk; this stays small.
 */
#ifndef PTCONF_LOG_H
#define PTCONF_LOG_H

#include "tui/text/page.h"

#define LOG_LINES 10000
#define LOG_LINE_BYTES 2000

struct log_line {
	char *text;
	enum style style;
};

/* A zeroed log is empty. */
struct log {
	struct log_line lines[LOG_LINES]; /* a ring */
	size_t total;                     /* lines ever finished */
	char partial[LOG_LINE_BYTES + 1];
	size_t partial_length;
	enum { LOG_TEXT, LOG_RETURN, LOG_ESCAPE, LOG_SEQUENCE } state;
};

/* Takes a program's output: colours are dropped, and a carriage return starts the line over. */
void log_write(struct log *log, const char *bytes, size_t size);

/* Adds ptconf's own words, after ending any unfinished line. */
void log_add_page(struct log *log, const struct page *page);

/* The number of the oldest line still held, and a line by its number. */
size_t log_first(const struct log *log);
const struct log_line *log_line(const struct log *log, size_t number);

void log_clear(struct log *log);

#endif
