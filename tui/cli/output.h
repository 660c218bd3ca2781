/* Results go to stdout and messages to stderr, as text that a terminal cannot act on. */
#ifndef PTCONF_OUTPUT_H
#define PTCONF_OUTPUT_H

#include <stdio.h>

#include "core/base/error.h"
#include "tui/status.h"
#include "tui/text/page.h"

/* How wide to make a line; 0 if the stream is no terminal. */
int output_columns(FILE *stream);

/* Wraps for a terminal. In a pipe each paragraph stays one line, for grep. */
void output_page(FILE *stream, const struct page *page);

/* A file's text on stdout: byte for byte, unless that is a terminal. */
void output_verbatim(struct arena *arena, const char *text);

void output_error(struct arena *arena, const struct error *error);

/* Flushes stdout. If results were lost, says so and returns a status to match. */
enum status output_finish(struct arena *arena, enum status status, bool may_have_changed);

#endif
