/* Prints results to stdout and messages to stderr, with control characters escaped. */
#ifndef PTCONF_OUTPUT_H
#define PTCONF_OUTPUT_H

#include <stdio.h>

#include "core/base/error.h"
#include "tui/status.h"
#include "tui/text/page.h"

/* The width to wrap lines at; 0 if the stream is not a terminal. */
int output_columns(FILE *stream);

/* Wraps for a terminal. In a pipe each paragraph stays one line, for grep. */
void output_page(FILE *stream, const struct page *page);

/* Prints a file's text to stdout, byte for byte unless stdout is a terminal. */
void output_verbatim(struct arena *arena, const char *text);

void output_error(struct arena *arena, const struct error *error);

/* Flushes stdout. If results were lost, says so and returns a status to match. */
enum status output_finish(struct arena *arena, enum status status, bool may_have_changed);

#endif
