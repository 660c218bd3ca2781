#include "tui/cli/json.h"

#include "core/base/utf8.h"

static void put_string(FILE *stream, const char *text)
{
	fputc('"', stream);
	while (*text) {
		uint32_t character;
		size_t length = utf8_decode(text, &character);

		if (!length)
			fputs("\\ufffd", stream);
		else if (character == '"' || character == '\\')
			fprintf(stream, "\\%c", *text);
		else if (utf8_is_control(character))
			fprintf(stream, "\\u%04x", (unsigned)character);
		else
			fwrite(text, 1, length, stream);
		text += length ? length : 1;
	}
	fputc('"', stream);
}

static void begin_value(struct json *json, const char *key)
{
	if (json->depth)
		fprintf(json->stream, "%s\n%*s", json->has_item ? "," : "", json->depth, "");
	if (key)
		fprintf(json->stream, "\"%s\": ", key);
	json->has_item = true;
}

static void begin_container(struct json *json, const char *key, char bracket)
{
	begin_value(json, key);
	fputc(bracket, json->stream);
	json->depth++;
	json->has_item = false;
}

static void end_container(struct json *json, char bracket)
{
	json->depth--;
	if (json->has_item)
		fprintf(json->stream, "\n%*s", json->depth, "");
	fprintf(json->stream, "%c%s", bracket, json->depth ? "" : "\n");
	json->has_item = true;
}

void json_object(struct json *json, const char *key)
{
	begin_container(json, key, '{');
}

void json_array(struct json *json, const char *key)
{
	begin_container(json, key, '[');
}

void json_end_object(struct json *json)
{
	end_container(json, '}');
}

void json_end_array(struct json *json)
{
	end_container(json, ']');
}

void json_text(struct json *json, const char *key, const char *text)
{
	begin_value(json, key);
	if (text)
		put_string(json->stream, text);
	else
		fputs("null", json->stream);
}

void json_truth(struct json *json, const char *key, enum truth truth)
{
	static const char *const spellings[] = {
		[UNKNOWN] = "null", [NO] = "false", [YES] = "true"
	};

	begin_value(json, key);
	fputs(spellings[truth], json->stream);
}

void json_bool(struct json *json, const char *key, bool value)
{
	json_truth(json, key, truth_of(value));
}

void json_count(struct json *json, const char *key, long count)
{
	begin_value(json, key);
	if (count < 0)
		fputs("null", json->stream);
	else
		fprintf(json->stream, "%ld", count);
}

void json_strings(struct json *json, const char *key, struct strings list)
{
	begin_value(json, key);
	fputc('[', json->stream);
	for (size_t i = 0; i < list.count; i++) {
		fputs(i ? ", " : "", json->stream);
		put_string(json->stream, list.items[i]);
	}
	fputc(']', json->stream);
}
