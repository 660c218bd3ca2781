/* A log on disk, read by position. No part of it is kept, so its size does not matter. */
#ifndef PTCONF_BASE_LOGFILE_H
#define PTCONF_BASE_LOGFILE_H

#include "core/base/process.h"

/* One that could not be opened is empty. */
struct log_file {
	int fd;
	long long size; /* when it was opened */
};

struct log_file log_open(const char *path);
void log_close(struct log_file *log);

/* Hands on the bytes between two offsets. */
void log_read(const struct log_file *log, long long from, long long to, output_fn *output,
	      void *data);

/* The start of the line that many lines away from the one that holds the offset, or as far as there
 * are. */
long long log_move(const struct log_file *log, long long offset, long lines);

/* The plain text of the line that starts there. */
const char *log_line(struct arena *arena, const struct log_file *log, long long offset);

/* The start of the nearest line that has the text in any case: from the offset on, or before it. -1
 * if none. */
long long log_find(const struct log_file *log, long long offset, const char *text, bool backwards);

#endif
