/* A program's output as plain lines: colours are dropped, and a carriage return starts a line over.
 */
#ifndef PTCONF_BASE_LINES_H
#define PTCONF_BASE_LINES_H

#include <stddef.h>

/* A longer line loses its end. */
#define LINE_BYTES 4000

typedef void line_fn(void *data, const char *line, long long offset);

/* Start one with `take` and `data`. */
struct line_reader {
	line_fn *take;
	void *data;
	long long offset, line_offset; /* of the next byte, and of the line that is being read */
	enum { LINE_TEXT, LINE_RETURN, LINE_ESCAPE, LINE_SEQUENCE } state;
	size_t length;
	char line[LINE_BYTES + 1];
};

void lines_feed(struct line_reader *reader, const char *bytes, size_t size);

/* Hands on a last line that has no end. */
void lines_flush(struct line_reader *reader);

#endif
