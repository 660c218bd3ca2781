#include "tui/screen/log.h"

#include <stdlib.h>
#include <string.h>

static void add_line(struct log *log, const char *text, enum style style)
{
	struct log_line *line = &log->lines[log->total++ % LOG_LINES];

	free(line->text);
	*line = (struct log_line){ strdup(text), style };
	if (!line->text)
		abort();
}

static enum style style_of(const char *text)
{
	if (text_starts(text, "CMake Error") || text_starts(text, "FAILED:") ||
	    strstr(text, "error: "))
		return STYLE_ERROR;
	return text_starts(text, "CMake Warning") || strstr(text, "warning: ") ? STYLE_WARNING
									       : STYLE_PLAIN;
}

static void end_line(struct log *log)
{
	log->partial[log->partial_length] = '\0';
	add_line(log, log->partial, style_of(log->partial));
	log->partial_length = 0;
	log->state = LOG_TEXT;
}

static void take_text(struct log *log, char byte)
{
	if (log->state == LOG_RETURN)
		log->partial_length = 0;
	log->state = byte == '\x1b' ? LOG_ESCAPE : LOG_TEXT;
	if (log->state == LOG_TEXT && byte && log->partial_length < LOG_LINE_BYTES)
		log->partial[log->partial_length++] = (char)(byte == '\t' ? ' ' : byte);
}

void log_write(struct log *log, const char *bytes, size_t size)
{
	for (const char *byte = bytes; byte < bytes + size; byte++) {
		if (*byte == '\n')
			end_line(log);
		else if (*byte == '\r')
			log->state = LOG_RETURN;
		else if (log->state == LOG_ESCAPE)
			log->state = *byte == '[' ? LOG_SEQUENCE : LOG_TEXT;
		else if (log->state == LOG_SEQUENCE)
			log->state = *byte >= '@' && *byte <= '~' ? LOG_TEXT : LOG_SEQUENCE;
		else
			take_text(log, *byte);
	}
}

void log_add_page(struct log *log, const struct page *page)
{
	if (log->partial_length)
		end_line(log);
	FOR_EACH(const struct paragraph, paragraph, *page)
		add_line(log, arena_printf(page->arena, "%s%s", paragraph->lead, paragraph->text),
			 *paragraph->lead ? paragraph->lead_style : paragraph->style);
}

size_t log_first(const struct log *log)
{
	return log->total > LOG_LINES ? log->total - LOG_LINES : 0;
}

const struct log_line *log_line(const struct log *log, size_t number)
{
	return &log->lines[number % LOG_LINES];
}

void log_clear(struct log *log)
{
	for (size_t i = log_first(log); i < log->total; i++) {
		free(log->lines[i % LOG_LINES].text);
		log->lines[i % LOG_LINES].text = NULL;
	}
	log->total = log->partial_length = 0;
	log->state = LOG_TEXT;
}
